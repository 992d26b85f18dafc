//! What a connection is doing. hyper does not say, so the socket, the request's body and the service each report here.

use std::future::poll_fn;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::Poll;

use tokio::time::Instant;

/// A connection goes through these in order, and from `Idle` back to `AwaitingHead`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// The connection is new, or a request has begun, and its line and headers have not all come.
    AwaitingHead { since: Instant },
    /// The API has the request, and has not read its body to the end.
    AwaitingBody,
    /// The API has all of the request.
    Solving,
    /// The response is on its way out.
    Sending,
    /// The last response has left, and nothing has come since.
    Idle { since: Instant },
}

/// A connection's phase. Clones share it, and all of them belong to the connection's one task.
#[derive(Clone)]
pub struct Activity(Arc<Mutex<Phase>>);

impl Activity {
    pub fn of_new_connection() -> Self {
        Self(Arc::new(Mutex::new(Phase::AwaitingHead { since: Instant::now() })))
    }

    pub fn phase(&self) -> Phase {
        *self.lock()
    }

    pub fn enter(&self, phase: Phase) {
        *self.lock() = phase;
    }

    /// Ready once the phase is another. It sets no waker, so it must be polled right after the connection, which is
    /// the only thing that changes the phase.
    pub async fn leaves(&self, phase: Phase) {
        poll_fn(|_| if self.phase() == phase { Poll::Pending } else { Poll::Ready(()) }).await;
    }

    fn lock(&self) -> MutexGuard<'_, Phase> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
