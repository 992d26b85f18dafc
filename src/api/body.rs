//! Receives a body inside the limits on size, time and memory.
//!
//! A refused body is still read, up to a bound: a client that sends everything before it listens would otherwise see
//! a broken connection instead of the reason.

use axum::body::{Body, Bytes, HttpBody};
use axum::http::{HeaderMap, header};
use http_body_util::BodyExt;
use tokio::time::{Instant, timeout_at};

use super::App;
use super::limits::{LARGEST_BODY, LONGEST_WAIT, MIB, SMALL};
use super::problem::{Code, Problem};

const MOST_DISCARDED: usize = 4 * LARGEST_BODY;

pub struct Incoming<'a> {
    app: &'a App,
    headers: &'a HeaderMap,
    body: Body,
    deadline: Instant,
    has_started: bool,
}

impl<'a> Incoming<'a> {
    pub fn new(app: &'a App, headers: &'a HeaderMap, body: Body) -> Self {
        Self { app, headers, body, deadline: Instant::now() + app.client_timeout, has_started: false }
    }

    pub async fn receive(mut self) -> Result<Bytes, Problem> {
        match self.read().await {
            Ok(bytes) => Ok(bytes),
            Err(problem) => Err(self.refuse(problem).await),
        }
    }

    /// Discards the body, and then gives `problem` back.
    pub async fn refuse(mut self, problem: Problem) -> Problem {
        // A client that waits for "100 Continue" sends nothing unless the body is read.
        let is_waiting = !self.has_started && self.headers.contains_key(header::EXPECT);
        let mut discarded = 0;
        while !is_waiting && discarded < MOST_DISCARDED {
            let Ok(Some(piece)) = self.next().await else { break };
            discarded += piece.len();
        }
        problem
    }

    async fn read(&mut self) -> Result<Bytes, Problem> {
        let too_large = || {
            let detail = format!("the body is too large; the limit is {} MiB, so send it in parts", LARGEST_BODY / MIB);
            Problem::new(Code::TooLarge, detail)
        };
        if self.headers.get_all(header::CONTENT_ENCODING).iter().any(|coding| coding != "identity") {
            return Err(Problem::new(Code::UnsupportedEncoding, "the body is compressed; send it as it is"));
        }
        let declared = self.body.size_hint().exact().map(|length| usize::try_from(length).unwrap_or(usize::MAX));
        let most = declared.unwrap_or(LARGEST_BODY);
        if most > LARGEST_BODY {
            return Err(too_large());
        }
        let (mut bytes, mut room) = (Vec::new(), None);
        while let Some(piece) = self.next().await? {
            if bytes.len() + piece.len() > most {
                return Err(too_large());
            }
            // Room for the whole body is taken at once, so that half-received bodies cannot block one another.
            if room.is_none() && bytes.len() + piece.len() > SMALL {
                let wait = LONGEST_WAIT.min(self.deadline.saturating_duration_since(Instant::now()));
                let reserved = self.app.bodies.reserve(most, wait).await;
                room = Some(reserved.ok_or_else(|| Problem::overloaded("too many large bodies are in flight"))?);
                bytes.reserve_exact(most - bytes.len());
            }
            bytes.extend_from_slice(&piece);
        }
        Ok(match room {
            Some(room) => room.fill(bytes),
            None => bytes.into(),
        })
    }

    async fn next(&mut self) -> Result<Option<Bytes>, Problem> {
        self.has_started = true;
        match timeout_at(self.deadline, self.body.frame()).await {
            Ok(None) => Ok(None),
            Ok(Some(Ok(frame))) => Ok(Some(frame.into_data().unwrap_or_default())),
            Ok(Some(Err(_))) => Err(Problem::new(Code::InvalidInput, "the body broke off; send it whole")),
            Err(_) => {
                let seconds = self.app.client_timeout.as_secs_f64();
                Err(Problem::new(Code::BodyTimeout, format!("the body came too slowly; send it within {seconds} s")))
            }
        }
    }
}
