//! A finished answer on its way to the client.

use flate2::Compression;

use super::gzip::gzip;
use super::limits::SMALL;
use crate::questions::{BatchAnswer, Format};
use crate::solver::{Budget, cost};
use crate::text::Fault;

pub const JSON: &str = "application/json";
const CSV: &str = "text/csv; charset=utf-8";
const PLAIN_TEXT: &str = "text/plain; charset=utf-8";

pub struct Reply<Bytes = Vec<u8>> {
    pub content_type: &'static str,
    pub bytes: Bytes,
    pub is_gzip: bool,
}

impl Reply {
    pub fn new(format: Format, bytes: Vec<u8>) -> Self {
        Self { content_type: if format == Format::Csv { CSV } else { JSON }, bytes, is_gzip: false }
    }

    /// Compresses a large answer. The thread that solved it does this, because a layer would hold up an async thread.
    pub fn compress(self, budget: &mut Budget) -> Result<Self, Fault> {
        if self.bytes.len() <= SMALL {
            return Ok(self);
        }
        budget.spend_overtime(cost::DIVISION * self.bytes.len() as u64)?;
        Ok(Self { bytes: gzip(&self.bytes, Compression::fast()), is_gzip: true, ..self })
    }
}

impl From<BatchAnswer> for Reply {
    fn from(answer: BatchAnswer) -> Self {
        match answer {
            BatchAnswer::Array { json, .. } => Self::new(Format::Json, json),
            BatchAnswer::Verdicts(bytes) => Self { content_type: PLAIN_TEXT, bytes, is_gzip: false },
        }
    }
}
