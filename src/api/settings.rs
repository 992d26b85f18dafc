//! The settings of the API. Their doc comments are the command line's help.

use std::num::NonZeroUsize;
use std::time::Duration;

use axum::http::{HeaderValue, Uri};
use clap::builder::BoolishValueParser;
use clap::{Args, Parser};

use super::limits::MIB;
use crate::solver::Budget;

#[derive(Args, Clone, Debug)]
pub struct SolverLimits {
    /// Solving time for one request, or for one game of a file
    #[arg(long, env = "PERFECT_PLAY_TIME_LIMIT", value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    time_limit: Duration,

    /// Solving memory for one request, or for one game of a file
    #[arg(long, env = "PERFECT_PLAY_MEMORY_LIMIT", value_name = "MIB", default_value_t = 128)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    memory_limit: u32,

    /// Memory for searches kept between questions [default: 64 for serve and ask; for a file it depends on the layout]
    #[arg(long, env = "PERFECT_PLAY_CACHE_SIZE", value_name = "MIB")]
    cache_size: Option<u32>,
}

impl SolverLimits {
    pub fn budget(&self) -> Budget {
        Budget::default().with_time(self.time_limit).with_memory((self.memory_limit as usize).saturating_mul(MIB))
    }

    pub fn cache_bytes(&self, default_mib: u32) -> usize {
        (self.cache_size.unwrap_or(default_mib) as usize).saturating_mul(MIB)
    }
}

#[derive(Parser, Clone, Debug)]
pub struct Settings {
    #[command(flatten)]
    pub limits: SolverLimits,

    /// Threads for long searches [default: the cores that this process may use]
    #[arg(long, env = "PERFECT_PLAY_WORKERS", value_name = "COUNT", value_parser = clap::value_parser!(u16).range(1..))]
    workers: Option<u16>,

    /// Requests that may wait for a worker; the rest get 503
    #[arg(long, env = "PERFECT_PLAY_QUEUE", value_name = "COUNT", default_value_t = 64)]
    pub queue: u16,

    /// How long a client may take to send headers, to send a body, or to read an answer [default: 25]
    #[arg(long = "client-timeout", env = "PERFECT_PLAY_CLIENT_TIMEOUT", value_name = "SECONDS")]
    #[arg(value_parser = seconds)]
    pub given_client_timeout: Option<Duration>,

    /// An origin whose pages may call the service; repeat it, or separate several by commas
    #[arg(long, env = "PERFECT_PLAY_CORS_ORIGIN", value_name = "ORIGIN", default_value = "*")]
    #[arg(value_delimiter = ',', value_parser = origin)]
    pub cors_origin: Vec<HeaderValue>,

    /// Serve Prometheus metrics at /metrics
    #[arg(long, env = "PERFECT_PLAY_METRICS", value_parser = BoolishValueParser::new())]
    pub metrics: bool,
}

impl Settings {
    pub fn client_timeout(&self) -> Duration {
        self.given_client_timeout.unwrap_or(Duration::from_secs(25))
    }

    pub fn workers(&self) -> usize {
        self.workers.map_or_else(|| std::thread::available_parallelism().map_or(1, NonZeroUsize::get), usize::from)
    }
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give seconds from 0.001 to 1000000, such as 5 or 0.5")
}

/// Respells an origin as browsers send it: in lower case, with no final slash and no default port. It is later compared
/// with the `Origin` header byte for byte.
fn origin(text: &str) -> Result<HeaderValue, &'static str> {
    let text = text.trim().trim_end_matches('/').to_ascii_lowercase();
    let is_origin = |uri: Uri| uri.scheme().is_some() && uri.path_and_query().is_some_and(|rest| rest == "/");
    let usual_port = if text.starts_with("https:") { ":443" } else { ":80" };
    let value = HeaderValue::from_str(text.strip_suffix(usual_port).unwrap_or(&text)).ok();
    let value = value.filter(|_| text == "*" || (text.parse().is_ok_and(is_origin) && !text.contains('*')));
    value.ok_or("give a scheme and a whole host with no path, such as https://example.org, or * for any")
}
