//! Where the service listens, which `serve` and `healthcheck` must agree on.

use clap::Args;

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
