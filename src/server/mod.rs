//! The accept loop: a cap on connections, deadlines for slow clients, and a clean stop.

mod deadline;

use std::cell::RefCell;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use futures_util::FutureExt;
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use self::deadline::WriteDeadline;
use crate::api::Api;

/// Inside the 10 s that Docker allows between SIGTERM and SIGKILL.
const DRAIN: Duration = Duration::from_secs(8);

/// The most that a connection buffers, and so the longest request line with its headers.
const BUFFER: usize = 72 << 10;

pub struct Server {
    pub listener: TcpListener,
    pub api: Api,
    pub max_connections: usize,
    pub client_timeout: Duration,
}

impl Server {
    /// Serves until `stop` is ready, and then gives the requests in flight time to end.
    pub async fn run(self, stop: impl Future<Output = ()>) {
        let mut http = http1::Builder::new();
        // The time-out for headers also runs while a connection is idle.
        http.timer(TokioTimer::new()).header_read_timeout(self.client_timeout).max_buf_size(BUFFER);
        let (slots, open) = (Arc::new(Semaphore::new(self.max_connections)), GracefulShutdown::new());
        let mut stop = std::pin::pin!(stop);
        loop {
            let (stream, slot) = tokio::select! {
                accepted = self.accept(&slots) => accepted,
                () = &mut stop => break,
            };
            let stream = TokioIo::new(WriteDeadline::new(stream, self.client_timeout));
            let api = RefCell::new(self.api.clone());
            let service = service_fn(move |request: Request<Incoming>| {
                api.borrow_mut().respond(request.map(Body::new)).never_error()
            });
            let connection = open.watch(http.serve_connection(stream, service));
            tokio::spawn(async move {
                if let Err(error) = connection.await {
                    tracing::debug!(%error, "connection ended");
                }
                drop(slot);
            });
        }
        drop(self.listener);
        tracing::info!(connections = open.count(), "stopping");
        if tokio::time::timeout(DRAIN, open.shutdown()).await.is_err() {
            tracing::warn!("cancelling the requests that are still running");
        }
    }

    /// At the cap, new connections wait in the kernel's backlog.
    async fn accept(&self, slots: &Arc<Semaphore>) -> (TcpStream, OwnedSemaphorePermit) {
        let slot = slots.clone().acquire_owned().await.expect("the semaphore is never closed");
        loop {
            match self.listener.accept().await {
                Ok((stream, _)) => {
                    // This fails only on a connection that has closed already, which the first read reports.
                    let _ = stream.set_nodelay(true);
                    return (stream, slot);
                }
                Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
                Err(error) => {
                    // Most likely the process is out of file descriptors, and trying again at once would spin.
                    tracing::warn!(%error, "cannot accept a connection");
                    tokio::time::sleep(Duration::from_millis(250)).await;
                }
            }
        }
    }
}

/// Ready at SIGTERM or Ctrl-C. The handlers are set at once: as PID 1, a process ignores signals that it has none for.
#[cfg(unix)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

/// Ready at Ctrl-C.
#[cfg(windows)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
