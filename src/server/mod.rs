//! The accept loop: a cap on connections, and a clean stop.

mod connection;
mod socket;

use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use futures_util::FutureExt;
use hyper_util::server::graceful::GracefulShutdown;
use socket2::SockRef;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

use self::connection::Connections;
use crate::api::{self, Settings};

/// How long requests may go on once the service is told to stop, and then how long the rest have to be sent their 503.
/// Together they are inside the 10 s that Docker allows between SIGTERM and SIGKILL.
const DRAIN: Duration = Duration::from_secs(8);
const LAST_RESPONSES: Duration = Duration::from_millis(500);

/// Connections that the kernel may hold until they are accepted. It lowers this to its own limit. With the usual 128,
/// the rest of a burst is ignored, and waits a second or more to try again.
const BACKLOG: u32 = 65_535;

/// The kernel takes no more of a response while it holds this much that is unsent. Otherwise it would hold up to 4 MiB
/// for each client that reads slowly, and charge that to the container.
#[cfg(target_os = "linux")]
const MOST_UNSENT: u32 = 16 << 10;

/// The open files that the process needs beside its connections.
const OTHER_FILES: u64 = 32;

/// Raises the limit on open files to hold `wanted` connections, and gives the number that it does hold.
pub fn make_room_for_connections(wanted: u32) -> io::Result<u32> {
    let files = rlimit::increase_nofile_limit(u64::from(wanted) + OTHER_FILES)?;
    Ok(files.saturating_sub(OTHER_FILES).clamp(1, wanted.into()) as u32)
}

/// Serves until `stop` is ready, and then gives the requests in flight time to end.
pub async fn serve(listener: TcpListener, settings: Settings, stop: impl Future<Output = ()>) {
    let slots = Arc::new(Semaphore::new(settings.max_connections as usize));
    let open = GracefulShutdown::new();
    let connections = Arc::new(Connections { api: api::service(&settings), settings, is_crowded: false.into() });
    let mut stop = pin!(stop);
    loop {
        let (stream, slot) = tokio::select! {
            admitted = admit(&listener, &slots, &connections.is_crowded) => admitted,
            () = &mut stop => break,
        };
        let connections = connections.clone();
        let shutdown = open.watcher();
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

/// The next connection, with its slot under the cap. If there is no room for it, `is_crowded` asks the open connections
/// to make way, and stays set until none is left waiting in the kernel's backlog.
async fn admit(
    listener: &TcpListener,
    slots: &Arc<Semaphore>,
    is_crowded: &AtomicBool,
) -> (TcpStream, OwnedSemaphorePermit) {
    loop {
        let accepted = match listener.accept().now_or_never() {
            Some(accepted) => accepted,
            None => {
                is_crowded.store(false, Relaxed);
                listener.accept().await
            }
        };
        match accepted {
            Ok((stream, _)) => {
                // This fails only on a connection that has closed already, which the first read reports.
                let _ = stream.set_nodelay(true);
                if slots.available_permits() == 0 {
                    is_crowded.store(true, Relaxed);
                }
                return (stream, slots.clone().acquire_owned().await.expect("the semaphore is never closed"));
            }
            Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
            Err(error) => {
                // Most likely no more files can be opened, and trying again at once would spin.
                tracing::warn!(%error, "cannot accept a connection");
                is_crowded.store(true, Relaxed);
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
        // Each connection inherits this.
        #[cfg(target_os = "linux")]
        SockRef::from(&socket).set_tcp_notsent_lowat(MOST_UNSENT)?;
        socket.bind(address)?;
        socket.listen(BACKLOG)
    };
    let mut addresses: Vec<SocketAddr> = tokio::net::lookup_host((host, port)).await?.collect();
    if host.parse() == Ok(Ipv6Addr::UNSPECIFIED) {
        addresses.push((Ipv4Addr::UNSPECIFIED, port).into());
    }
    let mut last_error = io::Error::other("the host has no address");
    for address in addresses {
        match listen_on(address) {
            Ok(listener) => return Ok(listener),
            Err(error) => last_error = error,
        }
    }
    Err(last_error)
}

/// Ready at SIGTERM or Ctrl-C. The handlers are set before this returns, and not when the future is first polled,
/// because a container's first process ignores any signal that it has no handler for.
#[cfg(unix)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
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
