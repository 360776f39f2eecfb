use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};

use super::{Client, Database};

pub(super) const PROGRAM: &str = env!("CARGO_BIN_EXE_scriptorium-server");

/// The real binary, with none of the developer's settings.
pub(crate) fn program() -> Command {
    without_settings(PROGRAM)
}

pub(super) fn without_settings(program: &str) -> Command {
    let mut command = Command::new(program);
    for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("SCRIPTORIUM_")) {
        command.env_remove(name);
    }
    command
}

pub(crate) fn run(database: &Database, args: &[&str]) -> Result<String, String> {
    outcome(program().args(args).args(["--database", &database.url]))
}

/// Standard output if the command succeeds, and all that it said if not.
pub(crate) fn outcome(command: &mut Command) -> Result<String, String> {
    let output = command.output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    if output.status.success() { Ok(out) } else { Err(out + &err) }
}

/// The binary, serving. Dropping it is `kill -9`.
pub(crate) struct Process {
    pub url: String,
    child: Child,
    output: BufReader<std::process::ChildStdout>,
}

impl Process {
    pub(crate) fn serve(database: &Database) -> Self {
        Self::spawn(program().args(["serve", "--bind", "127.0.0.1:0", "--database", &database.url]))
    }

    pub(crate) fn spawn(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let mut process = Self { url: String::new(), child, output };
        let line = process.line();
        let Some(url) = line.strip_prefix("Listening on ") else { panic!("{:?}", process.remains()) };
        url.clone_into(&mut process.url);
        process
    }

    #[cfg(unix)]
    pub(crate) fn id(&self) -> u32 {
        self.child.id()
    }

    /// The most memory that it has had.
    #[cfg(target_os = "linux")]
    pub(crate) fn peak_mib(&self) -> u64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.id())).unwrap();
        let kib = status.split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap();
        kib.parse::<u64>().unwrap() / 1024
    }

    pub(crate) fn line(&mut self) -> String {
        let mut line = String::new();
        self.output.read_line(&mut line).unwrap();
        line.trim_end().to_owned()
    }

    /// An editor of the library `campaign`.
    pub(crate) async fn editor(&self, database: &Database, world: &str) -> Client {
        Client::paired(&self.url, &run(database, &["invite", "campaign"]).unwrap(), world).await
    }

    /// Asks it to stop, and gives the rest of its output and its log.
    #[cfg(unix)]
    pub(crate) fn terminate(mut self) -> (String, String) {
        let kill = format!("kill -TERM {}", self.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        let remains = self.remains();
        assert!(self.child.wait().unwrap().success(), "{remains:?}");
        remains
    }

    fn remains(&mut self) -> (String, String) {
        let (mut output, mut log) = (String::new(), String::new());
        self.child.stderr.take().unwrap().read_to_string(&mut log).unwrap();
        self.output.read_to_string(&mut output).unwrap();
        (output, log)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
