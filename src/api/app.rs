//! What all requests share.

use std::time::Duration;

use super::cutoff::Cutoff;
use super::limits::BODIES_IN_FLIGHT;
use super::metrics::Metrics;
use super::pool::Pool;
use super::quota::ByteQuota;
use super::settings::Settings;

pub struct App {
    pub pool: Pool,
    pub bodies: ByteQuota,
    pub client_timeout: Duration,
    pub cutoff: Cutoff,
    pub metrics: Option<Metrics>,
}

impl App {
    pub fn new(settings: &Settings) -> Self {
        let cutoff = Cutoff::default();
        Self {
            pool: Pool::new(settings, cutoff.clone()),
            bodies: ByteQuota::new(BODIES_IN_FLIGHT),
            client_timeout: settings.client_timeout(),
            cutoff,
            metrics: settings.metrics.then(Metrics::default),
        }
    }
}
