//! `serve`, with its log and its runtime, and `healthcheck`, which asks it whether it is answering.

use std::io::{self, IsTerminal, Read, Write};
use std::net::{IpAddr, SocketAddr, TcpStream, ToSocketAddrs};
use std::time::Duration;

use clap::{Args, ValueEnum};
use tracing::level_filters::LevelFilter;

use crate::api::Settings;
use crate::server;
use crate::solver::Backend;

#[derive(Args)]
pub struct Address {
    /// The address to listen on; :: for all, or 0.0.0.0 for all of IPv4
    #[arg(long, env = "PERFECT_PLAY_HOST", default_value = "127.0.0.1")]
    pub host: String,

    // Not PERFECT_PLAY_PORT, which Kubernetes sets to a URL for a Service of this name.
    /// The port; 0 for any free one
    #[arg(long, env = "PORT", default_value_t = 8080)]
    pub port: u16,
}

#[derive(Args)]
pub struct ServeOptions {
    #[command(flatten)]
    address: Address,

    #[command(flatten)]
    settings: Settings,

    /// The form of the log on standard error
    #[arg(long, env = "PERFECT_PLAY_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    log_format: LogFormat,

    /// off, error, warn, info, or debug for a line a request
    #[arg(long, env = "PERFECT_PLAY_LOG_LEVEL", value_name = "LEVEL", default_value = "info")]
    log_level: LevelFilter,
}

#[derive(Clone, Copy, ValueEnum)]
enum LogFormat {
    Text,
    Json,
}

pub fn run(options: ServeOptions) -> Result<(), String> {
    start_log(&options);
    let ServeOptions { address: Address { host, port }, mut settings, .. } = options;
    let cannot_start = |error| format!("cannot start: {error}");
    let wanted = settings.max_connections;
    settings.max_connections = server::make_room_for_connections(wanted).map_err(cannot_start)?;
    let runtime = tokio::runtime::Runtime::new().map_err(cannot_start)?;
    let served: io::Result<()> = runtime.block_on(async {
        let stop = server::stop_signal()?;
        let listener = server::listen(&host, port).await?;
        let workers = settings.workers();
        let sieve = Backend::best().name();
        let url = listener.local_addr()?;
        tracing::info!(workers = workers.count, why = workers.reason, sieve, "listening on http://{url}");
        if settings.max_connections < wanted {
            tracing::warn!("the limit on open files lowers --max-connections to {}", settings.max_connections);
        }
        server::serve(listener, settings, stop).await;
        Ok(())
    });
    // Dropping the requests that remain cancels their searches.
    runtime.shutdown_timeout(Duration::from_millis(500));
    served.map_err(|error| format!("cannot listen on {host} port {port}: {error}"))
}

fn start_log(options: &ServeOptions) {
    let log = tracing_subscriber::fmt().with_writer(io::stderr).with_max_level(options.log_level).with_target(false);
    // If standard error is closed, the logger would report that on standard error, and panic.
    let log = log.log_internal_errors(false);
    match options.log_format {
        LogFormat::Text => log.with_ansi(io::stderr().is_terminal()).init(),
        LogFormat::Json => log.json().flatten_event(true).init(),
    }
    std::panic::set_hook(Box::new(|panic| tracing::error!(%panic, "a bug")));
}

/// `healthcheck` is for images that have no curl.
pub fn check_health(Address { host, port }: &Address) -> Result<(), String> {
    // A service on every address is reached by IPv4's loopback, since many containers have none for IPv6.
    let host = if host.parse().is_ok_and(|ip: IpAddr| ip.is_unspecified()) { "127.0.0.1" } else { host };
    let unhealthy = |error| format!("no healthy service on {host} port {port}: {error}");
    let mut last_error = io::Error::other("the host has no address");
    for address in (host, *port).to_socket_addrs().map_err(unhealthy)? {
        match ask_for_health(address) {
            Ok(()) => return Ok(()),
            Err(error) => last_error = error,
        }
    }
    Err(unhealthy(last_error))
}

fn ask_for_health(address: SocketAddr) -> io::Result<()> {
    const PATIENCE: Duration = Duration::from_secs(2);
    const WELL: &[u8] = b"HTTP/1.1 200";
    let mut stream = TcpStream::connect_timeout(&address, PATIENCE)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.write_all(b"GET /health HTTP/1.1\r\nhost: localhost\r\nconnection: close\r\n\r\n")?;
    let mut status = [0; WELL.len()];
    stream.read_exact(&mut status)?;
    if status == WELL { Ok(()) } else { Err(io::Error::other(format!("it answered {}", status.escape_ascii()))) }
}
