//! Admission. These wait for states that the metrics show, and measure no times.

use std::time::Duration;

use axum::body::Body;
use tokio::task::JoinHandle;

use crate::{Client, ENDLESS, Reply, streamed};

impl Client {
    fn busy(flags: &[&str]) -> Self {
        Self::new(&[&["--metrics", "--workers=1", "--time-limit=600"], flags].concat())
    }

    fn spawn(&self, n: &str) -> JoinHandle<Reply> {
        let (client, path) = (self.clone(), format!("/stones?n={n}&moves={ENDLESS}"));
        tokio::spawn(async move { client.get(&path).await })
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
    assert_eq!(client.get("/stones?n=1e18&moves=1,100000").await.status, 200);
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
    // Far above anything that the express thread reaches, and the other search is not cached until it stops.
    let kept = client.spawn("1.5e8");
    client.until("queue_length", 1).await;
    abandoned.abort();
    let expected = Client::busy(&[]).spawn("1.5e8").await.unwrap().answer();
    assert_eq!(kept.await.unwrap().answer(), expected);
    client.until("workers_busy", 0).await;
}

#[tokio::test]
async fn large_bodies_share_a_bounded_room() {
    let client = Client::busy(&[]);
    let stall = || {
        let client = client.clone();
        tokio::spawn(async move { client.send("POST", "/stones", &[], streamed(vec![vec![b' '; 20_000]], true)).await })
    };
    let stalled = [stall(), stall(), stall(), stall()];
    client.until("in_flight_bytes", 64 << 20).await;
    assert_eq!(client.post("/multiplication", r#"{"n":2}"#).await.status, 200);
    tokio::time::pause();
    client.post("/multiplication", " ".repeat(20_000)).await.problem(503, "overloaded");
    stalled.iter().for_each(JoinHandle::abort);
    client.until("in_flight_bytes", 0).await;
}

#[tokio::test]
async fn a_large_answer_takes_room_until_its_client_has_it() {
    let (client, path) = (Client::busy(&[]), "/stones/table?moves=1,3&rule=normal&count=50000");
    let length = client.get(path).await.body.len();
    let unread = client.start("GET", path, &[], Body::empty()).await;
    client.until("in_flight_bytes", length).await;
    drop(unread);
    client.until("in_flight_bytes", 0).await;
}
