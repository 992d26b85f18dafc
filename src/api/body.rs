//! Receives a body inside the limits on size, time and memory.
//!
//! A refused body is still read, up to a bound: a client that sends everything before it listens would otherwise see
//! a broken connection instead of the reason.

use axum::body::{Body, Bytes, HttpBody};
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use http_body_util::BodyExt;
use tokio::time::{Instant, timeout_at};

use super::app::App;
use super::quota::Reservation;
use super::settings::{LARGEST_BODY, LONGEST_WAIT, SMALL};
use crate::questions::{Code, Problem};

/// The most that is read of a refused body. Past this, the connection is closed after the refusal.
const MOST_DISCARDED: usize = 4 * LARGEST_BODY;

/// A request's body that has not been read yet.
pub struct Incoming<'a> {
    app: &'static App,
    headers: &'a HeaderMap,
    body: Body,
    deadline: Instant,
    has_been_polled: bool,
}

impl<'a> Incoming<'a> {
    pub fn new(app: &'static App, headers: &'a HeaderMap, body: Body) -> Self {
        Self { app, headers, body, deadline: Instant::now() + app.client_timeout, has_been_polled: false }
    }

    /// The whole body, or else the response that refuses it.
    pub async fn receive(mut self) -> Result<Bytes, Box<Response>> {
        match self.read().await {
            Ok(bytes) => Ok(bytes),
            Err(problem) => Err(Box::new(self.refuse(problem).await)),
        }
    }

    /// Discards the body, and then responds with `problem`.
    pub async fn refuse(mut self, problem: Problem) -> Response {
        // A client that sent `Expect: 100-continue` holds its body back until the first read, so none need be read.
        let is_held_back = !self.has_been_polled && self.headers.contains_key(header::EXPECT);
        let mut discarded = 0;
        while !is_held_back && discarded < MOST_DISCARDED {
            match self.next().await {
                Ok(Some(piece)) => discarded += piece.len(),
                Ok(None) => return problem.into_response(),
                Err(_) => break,
            }
        }
        // After a body that was left half read, there is no telling where the next request starts.
        ([(header::CONNECTION, "close")], problem).into_response()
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
        let mut bytes = Vec::new();
        let mut reservation = None;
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
        Ok(Reservation::attach(reservation, bytes))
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
