//! A client's socket. It reports when a request begins and when a response has left, and it fails if the client reads
//! a response too slowly.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{Instant, Sleep};

use super::activity::{Activity, Phase};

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
        if buffer.remaining() == space && !std::mem::replace(&mut self.has_input_ended, true) {
            cx.waker().wake_by_ref();
            return Poll::Pending;
        }
        if matches!(self.activity.phase(), Phase::Idle { .. }) {
            self.activity.enter(Phase::AwaitingHead { since: Instant::now() });
        }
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
        timer.as_mut().poll(cx).map(|()| Err(io::ErrorKind::TimedOut.into()))
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.write_timer = None;
        if self.activity.phase() == Phase::Sending {
            self.activity.enter(Phase::Idle { since: Instant::now() });
        }
        Pin::new(&mut self.stream).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(cx)
    }
}
