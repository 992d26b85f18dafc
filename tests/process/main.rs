//! The binary, as a command and on real sockets.
#![cfg(unix)]

mod ask;
mod commands;
#[cfg(target_os = "linux")]
mod deployment;
#[path = "../common/endless.rs"]
mod endless;
mod environment;
mod manual;
#[cfg(target_os = "linux")]
mod memory;
mod sockets;

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::process::{Child, ChildStderr, Command, Stdio};
use std::time::Duration;

use endless::ENDLESS_LIST;

const BINARY: &str = env!("CARGO_BIN_EXE_perfect-play");

fn command(args: &[&str]) -> Command {
    let mut command = Command::new(BINARY);
    command.args(args).env_clear().stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// The service on a free loopback port, until this is dropped.
struct Service {
    child: Child,
    log: BufReader<ChildStderr>,
    first_log_line: String,
    port: u16,
}

impl Service {
    fn start(flags: &[&str]) -> Self {
        Self::start_by(&mut command(flags))
    }

    fn start_by(command: &mut Command) -> Self {
        let mut child = command.env("PORT", "0").stderr(Stdio::piped()).spawn().unwrap();
        let mut log = BufReader::new(child.stderr.take().unwrap());
        let mut line = String::new();
        log.read_line(&mut line).unwrap();
        let address = line.split_once("http://").expect(&line).1.split([' ', '"']).next().unwrap();
        Self { child, log, port: address.parse::<SocketAddr>().unwrap().port(), first_log_line: line }
    }

    fn log_line(&mut self) -> String {
        let mut line = String::new();
        self.log.read_line(&mut line).unwrap();
        line
    }

    /// A connection on which `bytes` have been sent. The time-out only keeps a failing test from hanging.
    fn send(&self, bytes: impl AsRef<[u8]>) -> TcpStream {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream.write_all(bytes.as_ref()).unwrap();
        stream
    }

    fn get(&self, path: &str) -> TcpStream {
        self.send(format!("GET {path} HTTP/1.1\r\nhost: test\r\nconnection: close\r\n\r\n"))
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

fn read_all(mut stream: impl Read) -> String {
    let mut text = String::new();
    stream.read_to_string(&mut text).unwrap();
    text
}
