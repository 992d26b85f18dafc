//! The limits on HTTP: the fixed ones, the settings, and the memory that they add up to.
//!
//! The doc comments of the settings are the command line's help.

use std::num::NonZeroUsize;
use std::time::Duration;

use axum::http::{HeaderValue, Uri};
use clap::builder::BoolishValueParser;
use clap::{Args, Parser};
use sysinfo::{ProcessesToUpdate, System};

use crate::solver::Budget;

pub const MIB: usize = 1 << 20;

pub const LARGEST_BODY: usize = 16 * MIB;

/// Bodies and answers have separate quotas. With one, the bodies that wait for a worker could use it up, and the
/// worker could then not send its answer.
pub const BODIES_IN_FLIGHT: usize = 64 * MIB;
pub const ANSWERS_IN_FLIGHT: usize = 64 * MIB;

/// A body or an answer up to this size is outside the quotas, and is not compressed. The cap on connections bounds
/// the memory that they take.
pub const SMALL: usize = 16 << 10;

/// The longest wait for a worker, or for a body's share of the quota.
pub const LONGEST_WAIT: Duration = Duration::from_secs(10);

/// How long a large answer waits for its share of the quota. It is short because the thread's turn is held meanwhile,
/// which keeps finished answers from piling up outside the quota.
pub const WAIT_FOR_QUOTA: Duration = Duration::from_secs(1);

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
        Budget::default()
            .with_time(self.time_limit)
            .with_memory((self.memory_limit as usize).saturating_mul(MIB))
            .with_give_back(|| mimalloc::collect(true))
    }

    pub fn cache_bytes(&self, default_mib: u32) -> usize {
        (self.cache_size.unwrap_or(default_mib) as usize).saturating_mul(MIB)
    }
}

#[derive(Parser, Clone, Debug)]
pub struct Settings {
    #[command(flatten)]
    pub limits: SolverLimits,

    /// Threads for long searches [default: one a core, or as many as fit in memory]
    #[arg(long, env = "PERFECT_PLAY_WORKERS", value_name = "COUNT", value_parser = clap::value_parser!(u16).range(1..))]
    workers: Option<u16>,

    /// Requests that may wait for a worker; the rest get 503
    #[arg(long, env = "PERFECT_PLAY_QUEUE", value_name = "COUNT", default_value_t = 64)]
    pub queue: u16,

    /// Open connections; more wait to be accepted
    #[arg(long, env = "PERFECT_PLAY_MAX_CONNECTIONS", value_name = "COUNT", default_value_t = 1000)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub max_connections: u32,

    /// How long a client may take to send headers, to send a body, or to read an answer
    #[arg(long, env = "PERFECT_PLAY_CLIENT_TIMEOUT", value_name = "SECONDS", default_value = "25", value_parser = seconds)]
    pub client_timeout: Duration,

    // If the service closed a connection before its load balancer did, a request on its way would get a 502. The
    // default is longer than those of AWS and Google Cloud.
    /// How long a connection may stay idle between requests; keep it above your load balancer's own limit
    #[arg(long, env = "PERFECT_PLAY_IDLE_TIMEOUT", value_name = "SECONDS", default_value = "620", value_parser = seconds)]
    pub idle_timeout: Duration,

    /// An origin whose pages may call the service; repeat it, or separate several by commas
    #[arg(long, env = "PERFECT_PLAY_CORS_ORIGIN", value_name = "ORIGIN", default_value = "*")]
    #[arg(value_delimiter = ',', value_parser = origin)]
    pub cors_origin: Vec<HeaderValue>,

    /// Serve Prometheus metrics at /metrics
    #[arg(long, env = "PERFECT_PLAY_METRICS", value_parser = BoolishValueParser::new())]
    pub metrics: bool,
}

/// The number of workers, and why it is that number.
pub struct Workers {
    pub count: usize,
    pub reason: String,
}

impl Settings {
    pub fn cache_bytes(&self) -> usize {
        self.limits.cache_bytes(64)
    }

    pub fn workers(&self) -> Workers {
        match self.workers {
            Some(count) => Workers { count: count.into(), reason: "given by --workers".into() },
            None => self.workers_for(std::thread::available_parallelism().map_or(1, NonZeroUsize::get), usable_mib()),
        }
    }

    /// One worker for each core, or as many as fit in `mib` by the table of worst-case memory in the manual.
    fn workers_for(&self, cores: usize, mib: usize) -> Workers {
        let process = 15;
        let express_thread = 40;
        let connections = self.max_connections as usize * 190 / 1000;
        let cache_and_quotas = self.cache_bytes() / MIB + (BODIES_IN_FLIGHT + ANSWERS_IN_FLIGHT) / MIB;
        let shared = process + express_thread + connections + cache_and_quotas;
        let each_worker = self.limits.memory_limit as usize + 120;
        let fitting = mib.saturating_sub(shared) / each_worker;
        let (count, why) = match fitting {
            0 => (1, "even one may not fit, so lower --memory-limit, --cache-size or --max-connections"),
            _ if fitting < cores => (fitting, "as many as fit in memory"),
            _ => (cores, "one for each core"),
        };
        Workers { count, reason: format!("{why}: the worst case is {} MiB of {mib}", shared + count * each_worker) }
    }
}

/// The memory limit of this process's container, or else the memory of the machine. It is 0 if neither is known.
fn usable_mib() -> usize {
    let Ok(mut system) = System::new() else { return 0 };
    let Ok(id) = sysinfo::get_current_pid() else { return 0 };
    system.refresh_memory();
    system.refresh_processes(ProcessesToUpdate::Some(&[id]), false);
    let container = system.process(id).and_then(|process| process.cgroup_limits());
    (container.map_or(system.total_memory(), |limits| limits.total_memory) / MIB as u64) as usize
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give seconds from 0.001 to 1000000, such as 5 or 0.5")
}

/// Respells an origin as browsers send it: in lower case, with no final slash and no default port. It is later compared
/// with the `Origin` header byte for byte.
fn origin(text: &str) -> Result<HeaderValue, &'static str> {
    let text = text.trim().trim_end_matches('/').to_ascii_lowercase();
    let is_origin = |uri: Uri| uri.scheme().is_some() && uri.path_and_query().is_some_and(|rest| rest == "/");
    let usual_port = if text.starts_with("https:") { ":443" } else { ":80" };
    let is_valid = text == "*" || (text.parse().is_ok_and(is_origin) && !text.contains('*'));
    match HeaderValue::from_str(text.strip_suffix(usual_port).unwrap_or(&text)) {
        Ok(value) if is_valid => Ok(value),
        _ => Err("give a scheme and a whole host with no path, such as https://example.org, or * for any"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_workers_fit_both_the_cores_and_the_memory() {
        let workers = |cores, mib| Settings::parse_from(["test"]).workers_for(cores, mib);
        let counts =
            [(64, 512), (64, 932), (64, 933), (64, 4096), (2, 4096)].map(|(cores, mib)| workers(cores, mib).count);
        assert_eq!(counts, [1, 1, 2, 14, 2]);
        assert_eq!(workers(64, 1024).reason, "as many as fit in memory: the worst case is 933 MiB of 1024");
    }
}
