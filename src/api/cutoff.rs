//! The moment at which a service that is stopping gives up on its unfinished requests.

use tokio::sync::watch;

use super::problem::Problem;

/// Clones share one moment.
#[derive(Clone, Default)]
pub struct Cutoff {
    is_reached: watch::Sender<bool>,
}

impl Cutoff {
    pub fn reach(&self) {
        self.is_reached.send_replace(true);
    }

    /// Runs `work`, unless the cutoff comes first. Then `work` is dropped, and the client is told to try again.
    pub async fn limit<T>(&self, work: impl Future<Output = Result<T, Problem>>) -> Result<T, Problem> {
        tokio::select! {
            // Work that never waits, as most does, then never touches the lock that all requests share.
            biased;
            result = work => result,
            () = self.reached() => Err(Problem::overloaded("the service is stopping")),
        }
    }

    async fn reached(&self) {
        self.is_reached.subscribe().wait_for(|&is_reached| is_reached).await.expect("`self` holds the sender");
    }
}
