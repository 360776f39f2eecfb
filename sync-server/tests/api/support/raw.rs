use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpSocket, TcpStream};
use tokio::time::timeout;

use super::Client;

/// A connection that sends and reads only when told to.
pub(crate) struct Raw(TcpStream);

impl Raw {
    /// Sends the head of a request such as `GET /healthz`.
    pub(crate) async fn request(client: &Client, request: &str, headers: &[&str]) -> Self {
        let mut raw = Self::connect(&client.url).await;
        let headers: String = headers.iter().flat_map(|header| [header, "\r\n"]).collect();
        let token = &client.token;
        raw.send(&format!(
            "{request} HTTP/1.1\r\nhost: test\r\nauthorization: Bearer {token}\r\n{headers}\r\n"
        ))
        .await;
        raw
    }

    pub(crate) async fn connect(url: &str) -> Self {
        let socket = TcpSocket::new_v4().unwrap();
        // Or the system would read a whole reply on our behalf.
        socket.set_recv_buffer_size(4096).unwrap();
        Self(socket.connect(url.split_once("://").unwrap().1.parse().unwrap()).await.unwrap())
    }

    pub(crate) async fn send(&mut self, text: &str) {
        self.0.write_all(text.as_bytes()).await.unwrap();
    }

    /// The status of the reply, whose rest stays unread.
    pub(crate) async fn status(&mut self) -> u16 {
        let mut start = *b"HTTP/1.1 000";
        self.0.read_exact(&mut start).await.unwrap();
        str::from_utf8(&start[9..]).unwrap().parse().unwrap()
    }

    /// All that comes until the server closes the connection.
    pub(crate) async fn rest(mut self) -> String {
        let mut bytes = Vec::new();
        let end = timeout(Duration::from_mins(1), self.0.read_to_end(&mut bytes)).await;
        assert!(end.is_ok(), "the connection is still open");
        String::from_utf8_lossy(&bytes).into_owned()
    }
}
