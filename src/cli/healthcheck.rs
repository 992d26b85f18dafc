//! `healthcheck`, for images that have no curl.

use std::io::{self, Read, Write};
use std::net::{IpAddr, SocketAddr, TcpStream, ToSocketAddrs};
use std::time::Duration;

use super::address::Address;

const PATIENCE: Duration = Duration::from_secs(2);

pub fn run(Address { host, port }: &Address) -> Result<(), String> {
    // A service on every address is reached by IPv4's loopback, since many containers have none for IPv6.
    let host = if host.parse().is_ok_and(|ip: IpAddr| ip.is_unspecified()) { "127.0.0.1" } else { host };
    let checked = (host, *port).to_socket_addrs().and_then(|addresses| {
        let mut result = Err(io::Error::other("the host has no address"));
        for address in addresses {
            result = result.or_else(|_| ask(address));
        }
        result
    });
    checked.map_err(|error| format!("no healthy service on {host} port {port}: {error}"))
}

fn ask(address: SocketAddr) -> io::Result<()> {
    const WELL: &[u8] = b"HTTP/1.1 200";
    let mut stream = TcpStream::connect_timeout(&address, PATIENCE)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.write_all(b"GET /health HTTP/1.1\r\nhost: localhost\r\nconnection: close\r\n\r\n")?;
    let mut status = [0; WELL.len()];
    stream.read_exact(&mut status)?;
    if status == WELL { Ok(()) } else { Err(io::Error::other(format!("it answered {}", status.escape_ascii()))) }
}
