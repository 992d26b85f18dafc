//! One connection: its requests, and when it is closed.

use std::cell::RefCell;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::http::{HeaderValue, Request, header};
use axum::response::Response;
use futures_util::TryFutureExt;
use hyper::body::{Body as HttpBody, Frame, Incoming, SizeHint};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use hyper_util::server::graceful::Watcher;
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio::time::{sleep, sleep_until, timeout_at};
use tower::Service;

use super::activity::{Activity, Phase};
use super::socket::Socket;
use crate::api::Api;

/// The most that a connection buffers, and so the longest request line with its headers.
const BUFFER: usize = 72 << 10;

/// How long a connection must have been idle before it is closed to let another in. A client that is still at work
/// sends a request sooner than this, and is told in the answer that the connection ends, so it loses no request.
const IDLE_WHEN_CROWDED: Duration = Duration::from_secs(1);

/// What all connections share.
pub struct Connections {
    pub api: Api,
    pub client_timeout: Duration,
    pub idle_timeout: Duration,
    /// True while a new connection is waiting for one of the others to close.
    pub is_crowded: watch::Sender<bool>,
}

impl Connections {
    /// Serves `stream` until it closes or times out. `shutdown` ends it between two requests when the service stops.
    pub async fn serve(self: Arc<Self>, stream: TcpStream, shutdown: Watcher) {
        let activity = Activity::of_new_connection();
        let socket = TokioIo::new(Socket::new(stream, self.client_timeout, activity.clone()));
        // hyper lends a service only by shared reference, and tower's `call` needs a mutable one.
        let (api, this, activity) = (RefCell::new(self.api.clone()), &*self, &activity);
        let service = service_fn(move |request| {
            let response = api.borrow_mut().call(begin_request(request, activity));
            response.map_ok(move |response| this.begin_response(response, activity))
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

    fn begin_response(&self, mut response: Response, activity: &Activity) -> Response {
        // After a body that was left half read, as with 408, there is no telling where the next request starts.
        if activity.phase() == Phase::AwaitingBody || *self.is_crowded.borrow() {
            response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
        }
        activity.enter(Phase::Sending);
        response
    }

    /// Ready when the connection has stayed in one phase for too long.
    async fn time_out(&self, activity: &Activity) {
        let shortest_limit = IDLE_WHEN_CROWDED.min(self.idle_timeout).min(self.client_timeout);
        loop {
            // No phase that begins during this sleep can be overdue before it ends. So a busy connection need not set a
            // timer for each request.
            sleep(shortest_limit).await;
            let phase = activity.phase();
            tokio::select! {
                biased;
                () = activity.leaves(phase) => {}
                () = self.wait_for_deadline(phase) => return,
            }
        }
    }

    async fn wait_for_deadline(&self, phase: Phase) {
        match phase {
            Phase::AwaitingHead { since } => sleep_until(since + self.client_timeout).await,
            Phase::Idle { since } => {
                sleep_until(since + IDLE_WHEN_CROWDED.min(self.idle_timeout)).await;
                let mut is_crowded = self.is_crowded.subscribe();
                let _ = timeout_at(since + self.idle_timeout, is_crowded.wait_for(|&is_crowded| is_crowded)).await;
            }
            // The API limits the first two, so that it can answer with the reason. The socket limits the third.
            Phase::AwaitingBody | Phase::Solving | Phase::Sending => std::future::pending().await,
        }
    }
}

fn begin_request(request: Request<Incoming>, activity: &Activity) -> Request<Body> {
    request.map(|body| {
        if body.is_end_stream() {
            activity.enter(Phase::Solving);
            Body::empty()
        } else {
            activity.enter(Phase::AwaitingBody);
            Body::new(RequestBody { body, activity: activity.clone() })
        }
    })
}

/// A request's body, which reports when it has been read to its end.
struct RequestBody {
    body: Incoming,
    activity: Activity,
}

impl HttpBody for RequestBody {
    type Data = Bytes;
    type Error = hyper::Error;

    fn poll_frame(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<hyper::Result<Frame<Bytes>>>> {
        let frame = ready!(Pin::new(&mut self.body).poll_frame(cx));
        if frame.is_none() {
            self.activity.enter(Phase::Solving);
        }
        Poll::Ready(frame)
    }

    fn size_hint(&self) -> SizeHint {
        self.body.size_hint()
    }
}
