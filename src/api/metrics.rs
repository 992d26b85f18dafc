//! Prometheus metrics. Requests are counted as they end, and everything else is read when it is asked for.

use axum::http::header;
use axum::response::IntoResponse;
use prometheus_client::metrics::counter::{ConstCounter, Counter};
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

use super::pool::Pool;
use super::quota::ByteQuota;

const SECONDS: [f64; 12] = [0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0, 30.0];

/// The name and the value of each label.
type Labels<const COUNT: usize> = [(&'static str, String); COUNT];

#[derive(Clone)]
pub struct Metrics {
    requests: Family<Labels<2>, Counter>,
    durations: Family<Labels<1>, Histogram>,
}

impl Default for Metrics {
    fn default() -> Self {
        Self { requests: Family::default(), durations: Family::new_with_constructor(|| Histogram::new(SECONDS)) }
    }
}

impl Metrics {
    pub fn record(&self, route: &str, status: u16, seconds: f64) {
        self.requests.get_or_create(&[("route", route.into()), ("status", status.to_string())]).inc();
        self.durations.get_or_create(&[("route", route.into())]).observe(seconds);
    }

    pub fn report(&self, pool: &Pool, bodies: &ByteQuota) -> impl IntoResponse + use<> {
        let mut registry = Registry::with_prefix("perfect_play");
        let Metrics { requests, durations } = self.clone();
        registry.register("requests", "Requests answered", requests);
        registry.register("request_duration_seconds", "Time from a request's head to its answer", durations);
        let cache = pool.solver.cache_stats();
        for (name, help, value) in [
            ("workers_busy", "Workers that are running a search", pool.workers.running()),
            ("queue_length", "Requests waiting for a worker", pool.workers.waiting()),
            ("express_queue_length", "Requests waiting for the express thread", pool.express.waiting()),
            ("in_flight_bytes", "Memory taken by large bodies and answers", bodies.used() + pool.answers.used()),
            ("cache_bytes", "Weight of the cached searches", cache.bytes as usize),
        ] {
            registry.register(name, help, ConstGauge::new(value as i64));
        }
        registry.register("cache_hits", "Look-ups that needed no more searching", ConstCounter::new(cache.hits));
        registry.register("cache_misses", "Look-ups that began or resumed a search", ConstCounter::new(cache.misses));
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &registry).expect("a String takes any write");
        ([(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text)
    }
}
