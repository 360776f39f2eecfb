//! Sockets: how many there may be, and how long one may stall.
//!
//! Actix's `HttpServer` puts no deadline on writing, and always offers HTTP/2, where one socket can hold
//! any number of stalled requests. So this joins the same parts that it does, for HTTP/1.1 alone.

use std::io;
use std::net::{SocketAddr, TcpListener, ToSocketAddrs};
use std::time::Duration;

use actix_http::HttpService;
use actix_http::error::DispatchError;
use actix_service::{ServiceFactory, ServiceFactoryExt, fn_service, map_config};
use actix_web::body::MessageBody;
use actix_web::dev::{AppConfig, Server, ServiceRequest, ServiceResponse};
use actix_web::{App, Error};
use socket2::{Domain, Socket, Type};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_io_timeout::TimeoutWriter;
use tokio_rustls::TlsAcceptor;

use crate::limits::{self, Deadlines};

/// The database does the work, so more would only cost memory.
const WORKERS: usize = 2;
/// Longer than a proxy keeps an idle connection, so that it never reuses one that is closing.
const KEEP_ALIVE: Duration = Duration::from_secs(130);
/// How long a client that is still sending has to read its refusal.
const LINGER: Duration = Duration::from_secs(1);
/// How long requests have to finish once the server is stopping.
const GRACE_SECONDS: u64 = 5;
/// How many connections the system holds until the server has room for them.
const BACKLOG: i32 = 1024;
/// The open files that are kept from clients, for the database and the runtime.
const OWN_FILES: usize = 48;

/// Listens on each address of a name, such as both of `localhost`. One is enough.
pub(crate) fn listen(name: &str) -> io::Result<Vec<TcpListener>> {
    let (listeners, mut failures): (Vec<_>, Vec<_>) =
        name.to_socket_addrs()?.map(listener).partition(Result::is_ok);
    match failures.pop() {
        Some(Err(error)) if listeners.is_empty() => Err(error),
        _ => listeners.into_iter().collect(),
    }
}

fn listener(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    // On Windows this would let another program take the port.
    socket.set_reuse_address(cfg!(unix))?;
    if cfg!(windows) && address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    Ok(socket.into())
}

/// Serves an app, of which each worker makes its own.
pub(crate) fn serve<A, B>(
    listeners: Vec<TcpListener>,
    tls: Option<TlsAcceptor>,
    deadlines: Deadlines,
    app: impl Fn() -> App<A> + Clone + Send + 'static,
) -> io::Result<Server>
where
    A: ServiceFactory<
            ServiceRequest,
            Config = (),
            Response = ServiceResponse<B>,
            Error = Error,
            InitError = (),
        > + 'static,
    B: MessageBody + 'static,
{
    let mut server = Server::build()
        .workers(WORKERS)
        .max_concurrent_connections(connections()? / WORKERS)
        .shutdown_timeout(GRACE_SECONDS)
        .disable_signals();
    for listener in listeners {
        let (app, tls, stopping) = (app.clone(), tls.clone(), server.graceful_shutdown_signal());
        server = server.listen("http", listener, move || {
            let (tls, stopping) = (tls.clone(), stopping.clone());
            let http = HttpService::build()
                .keep_alive(KEEP_ALIVE)
                .client_request_timeout(deadlines.greeting)
                .client_disconnect_timeout(LINGER)
                // Without this, idle connections would use up the grace.
                .graceful_shutdown_signal(move || {
                    let stopping = stopping.clone();
                    async move { stopping.notified().await }
                })
                .h1(map_config(app(), |()| AppConfig::default()));
            fn_service(move |socket| accept(socket, tls.clone(), deadlines))
                .map_err(DispatchError::Io)
                .and_then(http)
        })?;
    }
    Ok(server.run())
}

/// As many as the system allows, up to our own limit.
fn connections() -> io::Result<usize> {
    let wanted = (limits::CONNECTIONS + OWN_FILES) as u64;
    let files = rlimit::increase_nofile_limit(wanted)?.min(wanted) as usize;
    Ok(files.saturating_sub(OWN_FILES).max(WORKERS))
}

trait Connection: AsyncRead + AsyncWrite + Unpin {}

impl<T: AsyncRead + AsyncWrite + Unpin> Connection for T {}

async fn accept(
    socket: TcpStream,
    tls: Option<TlsAcceptor>,
    deadlines: Deadlines,
) -> io::Result<(Box<dyn Connection>, Option<SocketAddr>)> {
    let peer = socket.peer_addr().ok();
    socket.set_nodelay(true)?;
    // A reply that fits in the system's buffer never makes a write wait, so only the system sees it stall.
    #[cfg(target_os = "linux")]
    socket2::SockRef::from(&socket).set_tcp_user_timeout(Some(deadlines.stall))?;
    let mut socket = TimeoutWriter::new(socket);
    socket.set_timeout(Some(deadlines.stall));
    let socket = Box::pin(socket);
    match tls {
        Some(tls) => Ok((Box::new(timeout(deadlines.greeting, tls.accept(socket)).await??), peer)),
        None => Ok((Box::new(socket), peer)),
    }
}
