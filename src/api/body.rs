//! Receives a body inside the limits on size, time and memory.
//!
//! A refused body is still read, up to a bound: a client that sends everything before it listens would otherwise see
//! a broken connection instead of the reason.

use axum::body::{Body, Bytes, HttpBody};
use axum::http::{HeaderMap, header};
use http_body_util::BodyExt;
use tokio::time::{Instant, timeout_at};

use super::app::App;
use super::limits::{LARGEST_BODY, LONGEST_WAIT, SMALL};
use super::problem::{Code, Problem};

/// The most that is read of a refused body. Past this, the connection is closed after the refusal.
const MOST_DISCARDED: usize = 4 * LARGEST_BODY;

/// A request's body that has not been read yet.
pub struct Incoming<'a> {
    app: &'a App,
    headers: &'a HeaderMap,
    body: Body,
    deadline: Instant,
    has_been_polled: bool,
}

impl<'a> Incoming<'a> {
    pub fn new(app: &'a App, headers: &'a HeaderMap, body: Body) -> Self {
        Self { app, headers, body, deadline: Instant::now() + app.client_timeout, has_been_polled: false }
    }

    pub async fn receive(mut self) -> Result<Bytes, Problem> {
        match self.app.cutoff.limit(self.read()).await {
            Ok(bytes) => Ok(bytes),
            Err(problem) => Err(self.refuse(problem).await),
        }
    }

    /// Discards the body, and then gives `problem` back.
    pub async fn refuse(mut self, problem: Problem) -> Problem {
        // A client that sent `Expect: 100-continue` holds its body back until the first read, so none need be read.
        let is_held_back = !self.has_been_polled && self.headers.contains_key(header::EXPECT);
        let mut discarded = 0;
        while !is_held_back && discarded < MOST_DISCARDED {
            let Ok(Some(piece)) = self.app.cutoff.limit(self.next()).await else { break };
            discarded += piece.len();
        }
        problem
    }

    async fn read(&mut self) -> Result<Bytes, Problem> {
        if is_encoded(self.headers) {
            return Err(Problem::body_compressed());
        }
        let declared = self.body.size_hint().exact().map(|length| usize::try_from(length).unwrap_or(usize::MAX));
        let most = declared.unwrap_or(LARGEST_BODY);
        if most > LARGEST_BODY {
            return Err(Problem::body_too_large());
        }
        let (mut bytes, mut reservation) = (Vec::new(), None);
        while let Some(piece) = self.next().await? {
            if bytes.len() + piece.len() > most {
                return Err(Problem::body_too_large());
            }
            // The whole body is reserved at once. If bodies reserved piece by piece, several could use up the quota
            // between them, and then none could finish.
            if reservation.is_none() && bytes.len() + piece.len() > SMALL {
                let wait = LONGEST_WAIT.min(self.deadline.saturating_duration_since(Instant::now()));
                let reserved = self.app.bodies.reserve(most, wait).await;
                reservation = Some(reserved.ok_or_else(|| Problem::overloaded("too many large bodies are in flight"))?);
                bytes.reserve_exact(most - bytes.len());
            }
            bytes.extend_from_slice(&piece);
        }
        Ok(match reservation {
            Some(reservation) => reservation.attach_to(bytes),
            None => bytes.into(),
        })
    }

    async fn next(&mut self) -> Result<Option<Bytes>, Problem> {
        self.has_been_polled = true;
        match timeout_at(self.deadline, self.body.frame()).await {
            Ok(None) => Ok(None),
            Ok(Some(Ok(frame))) => Ok(Some(frame.into_data().unwrap_or_default())),
            Ok(Some(Err(_))) => Err(Problem::new(Code::InvalidInput, "the body broke off; send it whole")),
            Err(_) => Err(Problem::body_timeout(self.app.client_timeout.as_secs_f64())),
        }
    }
}

/// Whether `Content-Encoding` names any real coding. It is a list, in any letter case, whose items may be empty.
fn is_encoded(headers: &HeaderMap) -> bool {
    let lists = headers.get_all(header::CONTENT_ENCODING).iter();
    let mut codings = lists.flat_map(|list| list.as_bytes().split(|&byte| byte == b',')).map(<[u8]>::trim_ascii);
    codings.any(|coding| !coding.is_empty() && !coding.eq_ignore_ascii_case(b"identity"))
}
