//! A client's socket, and what its connection is doing. hyper does not say, so the socket and the service report it.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::Sleep;

/// A connection goes through these in order, and from `Idle` back to `AwaitingHead`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Phase {
    /// The connection is new, or a request has begun, and its line and headers have not all come.
    #[default]
    AwaitingHead,
    /// The API has the request.
    Solving,
    /// The response is on its way out.
    Sending,
    /// The last response has left, and nothing has come since.
    Idle,
}

/// A connection's phase, and the time that it has been seen to stay in it. Clones share them.
#[derive(Clone, Default)]
pub struct Activity(Arc<Mutex<(Phase, Duration)>>);

impl Activity {
    pub fn lock(&self) -> MutexGuard<'_, (Phase, Duration)> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn enter(&self, phase: Phase) {
        *self.lock() = (phase, Duration::ZERO);
    }

    fn move_on(&self, from: Phase, to: Phase) {
        if self.lock().0 == from {
            self.enter(to);
        }
    }
}

/// Reports when a request begins and when a response has left, and fails if the client reads a response too slowly.
pub struct Socket {
    stream: TcpStream,
    activity: Activity,
    has_input_ended: bool,
    write_timeout: Duration,
    /// Starts when a write first has to wait, and stops at the next flush, which hyper makes once all of a response is
    /// written. Progress does not reset it, so a client that reads a trickle cannot keep an answer in memory for ever.
    write_timer: Option<Pin<Box<Sleep>>>,
}

impl Socket {
    pub fn new(stream: TcpStream, write_timeout: Duration, activity: Activity) -> Self {
        Self { stream, activity, has_input_ended: false, write_timeout, write_timer: None }
    }
}

impl AsyncRead for Socket {
    fn poll_read(mut self: Pin<&mut Self>, cx: &mut Context<'_>, buffer: &mut ReadBuf<'_>) -> Poll<io::Result<()>> {
        let space = buffer.remaining();
        ready!(Pin::new(&mut self.stream).poll_read(cx, buffer))?;
        // hyper takes the end of the input for a hang-up, but a client such as `nc` may only have finished sending.
        // Reporting the end one poll late lets hyper first send any answer that needs no waiting.
        if buffer.remaining() == space && !self.has_input_ended {
            self.has_input_ended = true;
            cx.waker().wake_by_ref();
            return Poll::Pending;
        }
        self.activity.move_on(Phase::Idle, Phase::AwaitingHead);
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Socket {
    fn poll_write(self: Pin<&mut Self>, cx: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(cx, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        if let Poll::Ready(written) = Pin::new(&mut self.stream).poll_write_vectored(cx, slices) {
            return Poll::Ready(written);
        }
        let timeout = self.write_timeout;
        let timer = self.write_timer.get_or_insert_with(|| Box::pin(tokio::time::sleep(timeout)));
        ready!(timer.as_mut().poll(cx));
        Poll::Ready(Err(io::ErrorKind::TimedOut.into()))
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.write_timer = None;
        self.activity.move_on(Phase::Sending, Phase::Idle);
        Pin::new(&mut self.stream).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(cx)
    }
}
