//! One connection: its requests, and when it is closed.

use std::cell::RefCell;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use axum::body::Body;
use axum::http::{HeaderValue, Request, header};
use futures_util::TryFutureExt;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use hyper_util::server::graceful::Watcher;
use tokio::net::TcpStream;
use tower::Service;

use super::socket::{Activity, Phase, Socket};
use crate::api::{Api, Settings};

/// The most that a connection buffers, and so the longest request line with its headers.
const BUFFER: usize = 72 << 10;

/// How long a connection must have been idle before it is closed to let another in. A client that is still at work
/// sends a request sooner than this, and is told in the answer that the connection ends, so it loses no request.
const IDLE_WHEN_CROWDED: Duration = Duration::from_secs(1);

/// How often a connection's time-outs are checked. That spares a busy connection a timer for each request.
const CHECK_INTERVAL: Duration = Duration::from_millis(500);

/// What all connections share.
pub struct Connections {
    pub api: Api,
    pub settings: Settings,
    /// True while a new connection is waiting for one of the others to close.
    pub is_crowded: AtomicBool,
}

impl Connections {
    /// Serves `stream` until it closes or times out. `shutdown` ends it between two requests when the service stops.
    pub async fn serve(&self, stream: TcpStream, shutdown: Watcher) {
        let activity = &Activity::default();
        let socket = TokioIo::new(Socket::new(stream, self.settings.client_timeout, activity.clone()));
        // hyper lends a service only by shared reference, and tower's `call` needs a mutable one.
        let api = RefCell::new(self.api.service.clone());
        let service = service_fn(move |request: Request<_>| {
            activity.enter(Phase::Solving);
            api.borrow_mut().call(request.map(Body::new)).map_ok(move |mut response| {
                if self.is_crowded.load(Relaxed) {
                    response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
                }
                activity.enter(Phase::Sending);
                response
            })
        });
        // hyper's own time-out for headers is off, because it would count the time spent idle too. Its support for
        // half-closed connections is off as well: it would hide a hang-up, and leave the search running for nobody.
        let connection =
            http1::Builder::new().header_read_timeout(None).max_buf_size(BUFFER).serve_connection(socket, service);
        tokio::select! {
            // The connection goes first, so that the time-out sees the phase that it has moved on to.
            biased;
            ended = shutdown.watch(connection) => {
                if let Err(error) = ended {
                    tracing::debug!(%error, "connection ended");
                }
            }
            () = self.time_out(activity) => tracing::debug!("connection closed after a silence"),
        }
    }

    /// Ready when the connection has stayed in one phase for too long.
    async fn time_out(&self, activity: &Activity) {
        let Settings { client_timeout, idle_timeout, .. } = self.settings;
        loop {
            tokio::time::sleep(CHECK_INTERVAL).await;
            let (phase, stayed) = &mut *activity.lock();
            let limit = match phase {
                Phase::AwaitingHead => client_timeout,
                Phase::Idle if self.is_crowded.load(Relaxed) => idle_timeout.min(IDLE_WHEN_CROWDED),
                Phase::Idle => idle_timeout,
                // The API limits the first, so that it can answer with the reason. The socket limits the second.
                Phase::Solving | Phase::Sending => Duration::MAX,
            };
            if *stayed >= limit {
                return;
            }
            *stayed += CHECK_INTERVAL;
        }
    }
}
