//! Admission. These wait for states that the metrics show, and measure no times.

use std::time::Duration;

use axum::body::Body;
use tokio::task::JoinHandle;

use crate::{Client, ENDLESS_LIST, Reply, detail, streamed};

impl Client {
    fn busy(flags: &[&str]) -> Self {
        Self::new(&[&["--metrics", "--workers=1", "--time-limit=600"], flags].concat())
    }

    fn spawn(&self, n: &str) -> JoinHandle<Reply> {
        let client = self.clone();
        let path = format!("/stones?n={n}&moves={ENDLESS_LIST}");
        tokio::spawn(async move { client.get(&path).await })
    }

    /// A large body with no declared length, which never ends.
    fn spawn_stalled_post(&self) -> JoinHandle<Reply> {
        let client = self.clone();
        tokio::spawn(async move { client.send("POST", "/stones", &[], streamed(vec![vec![b' '; 20_000]], true)).await })
    }

    async fn until(&self, gauge: &str, value: usize) {
        for _ in 0..6000 {
            if self.get("/metrics").await.text().contains(&format!("\nperfect_play_{gauge} {value}\n")) {
                return;
            }
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        panic!("{gauge} never became {value}");
    }
}

#[tokio::test]
async fn with_the_queue_full_hard_questions_get_503_and_others_get_answers() {
    let client = Client::busy(&["--queue=1"]);
    let _running = client.spawn("1e30");
    client.until("workers_busy", 1).await;
    let _waiting = client.spawn("1e30");
    client.until("queue_length", 1).await;

    let refused = client.spawn("1e30").await.unwrap();
    refused.problem(503, "overloaded");
    assert_eq!(refused.header("retry-after"), Some("5"));
    assert_eq!(client.get("/health").await.answer()["status"], "ok");
    assert_eq!(client.get("/stones?n=1e18&moves=1,3,4").await.status, 200);
}

#[test]
fn a_middling_question_is_answered_on_the_express_thread_while_the_worker_is_busy() {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().max_blocking_threads(2).build().unwrap();
    runtime.block_on(async {
        let client = Client::busy(&[]);
        let _running = client.spawn("1e30");
        client.until("workers_busy", 1).await;
        // This takes the runtime's other thread, so the first question stays in the express lane, and the second is
        // seen to queue behind it. Neither would if it were answered inline.
        let (release, released) = std::sync::mpsc::channel::<()>();
        tokio::task::spawn_blocking(move || released.recv());
        let middling = ["4000000", "5000000"].map(|n| (n, client.spawn(n)));
        client.until("express_queue_length", 1).await;
        drop(release);
        for (n, question) in middling {
            assert_eq!(question.await.unwrap().answer()["n"], n);
        }
        client.until("workers_busy", 1).await;
    });
}

#[tokio::test]
async fn at_the_cutoff_running_queued_and_half_sent_requests_get_503() {
    let client = Client::busy(&[]);
    let running = client.spawn("1e30");
    client.until("workers_busy", 1).await;
    let queued = client.spawn("1e30");
    let half_sent = client.spawn_stalled_post();
    client.until("queue_length", 1).await;
    client.until("in_flight_bytes", 16 << 20).await;
    client.0.refuse_unfinished_requests();
    for request in [running, queued, half_sent] {
        let reply = request.await.unwrap();
        assert!(detail(&reply.problem(503, "overloaded")).contains("stopping"));
        assert_eq!(reply.header("access-control-allow-origin"), Some("*"));
    }
    client.until("workers_busy", 0).await;
}

#[tokio::test]
async fn the_wait_for_a_worker_is_bounded() {
    let client = Client::busy(&[]);
    let _running = client.spawn("1e30");
    client.until("workers_busy", 1).await;
    let waiting = client.spawn("1e30");
    client.until("queue_length", 1).await;
    tokio::time::pause();
    tokio::time::advance(Duration::from_secs(10)).await;
    waiting.await.unwrap().problem(503, "overloaded");
}

#[tokio::test]
async fn a_hang_up_frees_its_worker_and_costs_a_question_on_the_same_moves_nothing() {
    let client = Client::busy(&[]);
    let abandoned = client.spawn("1e30");
    client.until("workers_busy", 1).await;
    // This pile is too high for the express thread, and the running search is not in the cache until it stops. So the
    // question has to queue for the worker.
    let kept = client.spawn("1.5e8");
    client.until("queue_length", 1).await;
    abandoned.abort();
    let expected = Client::busy(&[]).spawn("1.5e8").await.unwrap().answer();
    assert_eq!(kept.await.unwrap().answer(), expected);
    client.until("workers_busy", 0).await;
}

#[tokio::test]
async fn large_bodies_share_a_quota() {
    let client = Client::busy(&[]);
    let stalled = [(); 4].map(|()| client.spawn_stalled_post());
    client.until("in_flight_bytes", 64 << 20).await;
    assert_eq!(client.post("/multiplication", r#"{"n":2}"#).await.status, 200);
    tokio::time::pause();
    client.post("/multiplication", " ".repeat(20_000)).await.problem(503, "overloaded");
    stalled.iter().for_each(JoinHandle::abort);
    client.until("in_flight_bytes", 0).await;
}

#[tokio::test]
async fn a_large_answer_counts_against_the_quota_until_its_client_has_it() {
    let client = Client::busy(&[]);
    let path = "/stones/table?moves=1,3&rule=normal&count=50000";
    let length = client.get(path).await.body.len();
    let unread = client.start("GET", path, &[], Body::empty()).await;
    client.until("in_flight_bytes", length).await;
    drop(unread);
    client.until("in_flight_bytes", 0).await;
}

#[tokio::test]
async fn a_body_that_says_it_is_not_encoded_is_read_however_that_is_spelt() {
    let client = Client::new(&[]);
    for (coding, status) in [("Identity", 200), ("identity , IDENTITY", 200), ("", 200), ("identity, gzip", 415)] {
        let reply = client.send("POST", "/multiplication", &[("content-encoding", coding)], r#"{"n":2}"#).await;
        assert_eq!(reply.status, status, "{coding}");
    }
}
