//! A bound on the bytes that requests hold together.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

pub struct Room {
    free: Arc<Semaphore>,
    size: usize,
}

/// Room that is free again when this is dropped.
pub struct Reservation(OwnedSemaphorePermit);

impl Room {
    pub fn new(size: usize) -> Self {
        Self { free: Arc::new(Semaphore::new(size)), size }
    }

    pub fn used(&self) -> usize {
        self.size - self.free.available_permits()
    }

    pub async fn reserve(&self, bytes: usize, wait: Duration) -> Option<Reservation> {
        let permit = self.free.clone().acquire_many_owned(bytes.try_into().ok()?);
        tokio::time::timeout(wait, permit).await.ok()?.ok().map(Reservation)
    }
}

impl Reservation {
    /// Keeps as much room as `bytes` need for as long as any part of them is alive.
    pub fn fill(mut self, mut bytes: Vec<u8>) -> Bytes {
        struct Held {
            bytes: Vec<u8>,
            _room: Reservation,
        }
        impl AsRef<[u8]> for Held {
            fn as_ref(&self) -> &[u8] {
                &self.bytes
            }
        }
        bytes.shrink_to_fit();
        drop(self.0.split(self.0.num_permits().saturating_sub(bytes.len())));
        Bytes::from_owner(Held { bytes, _room: self })
    }
}
