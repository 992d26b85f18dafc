//! `serve`: logging, the runtime and the socket.

use std::io::{self, IsTerminal};
use std::time::Duration;

use clap::{Args, ValueEnum};
use tracing::level_filters::LevelFilter;

use super::address::Address;
use crate::api::{self, Settings};
use crate::server::{self, Server};
use crate::solver::Backend;

/// Longer than the load balancers of AWS and Google Cloud keep an idle connection, though Envoy keeps one for an hour.
/// If the service closed it first, a request could be on its way at that moment, and would get a 502.
const IDLE_TIMEOUT: Duration = Duration::from_secs(620);

#[derive(Args)]
pub struct ServeOptions {
    #[command(flatten)]
    address: Address,

    #[command(flatten)]
    settings: Settings,

    /// Open connections; more wait to be accepted
    #[arg(long, env = "PERFECT_PLAY_MAX_CONNECTIONS", value_name = "COUNT", default_value_t = 1000)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    max_connections: u32,

    /// How long a connection may stay idle between requests; keep it above your load balancer's own limit
    /// [default: --client-timeout if that is given, or else 620]
    #[arg(long, env = "PERFECT_PLAY_IDLE_TIMEOUT", value_name = "SECONDS", value_parser = api::seconds)]
    idle_timeout: Option<Duration>,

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

pub fn run(options: &ServeOptions) -> Result<(), String> {
    start_log(options);
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .enable_all()
        // One for each worker, and the express thread.
        .max_blocking_threads(options.settings.workers() + 1)
        .build()
        .map_err(|error| format!("cannot start: {error}"))?;
    let served = runtime.block_on(serve(options));
    // Dropping the requests that remain cancels their searches.
    runtime.shutdown_timeout(Duration::from_millis(500));
    served.map_err(|error| format!("cannot listen on {} port {}: {error}", options.address.host, options.address.port))
}

async fn serve(ServeOptions { address, settings, max_connections, idle_timeout, .. }: &ServeOptions) -> io::Result<()> {
    let stop = server::stop_signal()?;
    let listener = server::listen(&address.host, address.port).await?;
    let (workers, sieve) = (settings.workers(), Backend::best().name());
    tracing::info!(workers, sieve, "listening on http://{}", listener.local_addr()?);
    let server = Server {
        listener,
        api: api::service(settings),
        max_connections: *max_connections as usize,
        client_timeout: settings.client_timeout(),
        idle_timeout: idle_timeout.or(settings.given_client_timeout).unwrap_or(IDLE_TIMEOUT),
    };
    server.run(stop).await;
    Ok(())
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
