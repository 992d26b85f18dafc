//! What all requests share.

use std::time::Duration;

use tokio::sync::SetOnce;

use super::metrics::Metrics;
use super::pool::Pool;
use super::quota::ByteQuota;
use super::settings::{BODIES_IN_FLIGHT, Settings};

pub struct App {
    pub pool: Pool,
    pub bodies: ByteQuota,
    pub client_timeout: Duration,
    /// Set when a service that is stopping gives up on its unfinished requests.
    pub cutoff: SetOnce<()>,
    pub metrics: Option<Metrics>,
}

impl App {
    pub fn new(settings: &Settings) -> Self {
        Self {
            pool: Pool::new(settings),
            bodies: ByteQuota::new(BODIES_IN_FLIGHT),
            client_timeout: settings.client_timeout,
            cutoff: SetOnce::new(),
            metrics: settings.metrics.then(Metrics::default),
        }
    }
}
