//! The accept loop: a cap on connections, and a clean stop.

mod activity;
mod connection;
mod socket;

use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use hyper_util::server::graceful::GracefulShutdown;
use socket2::SockRef;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};
use tokio::time::timeout;

use self::connection::Connections;
use crate::api::Api;

/// How long requests may go on once the service is told to stop, and then how long the rest have to be sent their 503.
/// Together they are inside the 10 s that Docker allows between SIGTERM and SIGKILL.
const DRAIN: Duration = Duration::from_secs(8);
const LAST_RESPONSES: Duration = Duration::from_millis(500);

/// Connections that the kernel may hold until they are accepted. It lowers this to its own limit. With the usual 128,
/// the rest of a burst is ignored, and waits a second or more to try again.
const BACKLOG: u32 = 65_535;

pub struct Server {
    pub listener: TcpListener,
    pub api: Api,
    pub max_connections: usize,
    pub client_timeout: Duration,
    pub idle_timeout: Duration,
}

impl Server {
    /// Serves until `stop` is ready, and then gives the requests in flight time to end.
    pub async fn run(self, stop: impl Future<Output = ()>) {
        let Self { listener, api, max_connections, client_timeout, idle_timeout } = self;
        let connections = Arc::new(Connections { api, client_timeout, idle_timeout, is_crowded: Default::default() });
        let (slots, open) = (Arc::new(Semaphore::new(max_connections)), GracefulShutdown::new());
        let mut stop = pin!(stop);
        loop {
            let (stream, slot) = tokio::select! {
                admitted = admit(&listener, &slots, &connections.is_crowded) => admitted,
                () = &mut stop => break,
            };
            let (connections, shutdown) = (connections.clone(), open.watcher());
            tokio::spawn(async move {
                connections.serve(stream, shutdown).await;
                drop(slot);
            });
        }
        drop(listener);
        tracing::info!(connections = open.count(), "stopping");
        let mut all_closed = pin!(open.shutdown());
        if timeout(DRAIN, &mut all_closed).await.is_err() {
            tracing::warn!("cancelling the requests that are still running");
            connections.api.refuse_unfinished_requests();
            let _ = timeout(LAST_RESPONSES, all_closed).await;
        }
    }
}

/// The next connection, with its slot under the cap. If no slot is free, `is_crowded` asks the open connections to make
/// way, and stays set until none is left waiting in the kernel's backlog.
async fn admit(
    listener: &TcpListener,
    slots: &Arc<Semaphore>,
    is_crowded: &watch::Sender<bool>,
) -> (TcpStream, OwnedSemaphorePermit) {
    let set_crowded = |new| is_crowded.send_if_modified(|old| std::mem::replace(old, new) != new);
    let stream = match accept(listener).now_or_never() {
        Some(stream) => stream,
        None => {
            set_crowded(false);
            accept(listener).await
        }
    };
    if slots.available_permits() == 0 {
        set_crowded(true);
    }
    (stream, slots.clone().acquire_owned().await.expect("the semaphore is never closed"))
}

async fn accept(listener: &TcpListener) -> TcpStream {
    loop {
        match listener.accept().await {
            Ok((stream, _)) => {
                // This fails only on a connection that has closed already, which the first read reports.
                let _ = stream.set_nodelay(true);
                return stream;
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

/// Listens on the first of the host's addresses that allows it. The host `::` is every address of both IPv6 and IPv4,
/// or of IPv4 alone on a machine with no IPv6.
pub async fn listen(host: &str, port: u16) -> io::Result<TcpListener> {
    let listen_on = |address: SocketAddr| {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        if address.is_ipv6() {
            SockRef::from(&socket).set_only_v6(false)?;
        }
        // On Unix this lets a restarted service have its port back at once. On Windows it would share the port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(BACKLOG)
    };
    let none = Err(io::Error::other("the host has no address"));
    let without_ipv6 = (host.parse() == Ok(Ipv6Addr::UNSPECIFIED)).then_some((Ipv4Addr::UNSPECIFIED, port).into());
    let addresses = tokio::net::lookup_host((host, port)).await?.chain(without_ipv6);
    addresses.fold(none, |result, address| result.or_else(|_| listen_on(address)))
}

/// Ready at SIGTERM or Ctrl-C. The handlers are set before this returns, and not when the future is first polled,
/// because a container's first process ignores any signal that it has no handler for.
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
