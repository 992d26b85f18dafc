//! A bound on the memory that large bodies, or large answers, take up together.

use std::time::Duration;

use axum::body::Bytes;
use tokio::sync::{Semaphore, SemaphorePermit};

/// A number of bytes that all requests share.
pub struct ByteQuota {
    /// One permit for each byte that is free.
    free: Semaphore,
    size: usize,
}

/// Part of a quota, which is given back when this is dropped.
pub struct Reservation(SemaphorePermit<'static>);

impl ByteQuota {
    pub fn new(size: usize) -> Self {
        Self { free: Semaphore::new(size), size }
    }

    pub fn used(&self) -> usize {
        self.size - self.free.available_permits()
    }

    /// `None` if that many bytes have not come free within `wait`.
    pub async fn reserve(&'static self, bytes: usize, wait: Duration) -> Option<Reservation> {
        let permit = self.free.acquire_many(bytes.try_into().ok()?);
        tokio::time::timeout(wait, permit).await.ok()?.ok().map(Reservation)
    }
}

impl Reservation {
    /// Gives back what `bytes` do not need. The rest stays reserved until the last copy or slice of the result is
    /// dropped, which for an answer is when it has been written to the socket. Small `bytes` have no reservation.
    pub fn attach(reservation: Option<Self>, mut bytes: Vec<u8>) -> Bytes {
        struct Reserved {
            bytes: Vec<u8>,
            _reservation: Reservation,
        }
        impl AsRef<[u8]> for Reserved {
            fn as_ref(&self) -> &[u8] {
                &self.bytes
            }
        }
        let Some(Self(mut permits)) = reservation else { return bytes.into() };
        bytes.shrink_to_fit();
        drop(permits.split(permits.num_permits().saturating_sub(bytes.len())));
        Bytes::from_owner(Reserved { bytes, _reservation: Self(permits) })
    }
}
