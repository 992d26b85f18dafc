//! The questions that perfect-play answers: their fields, their answers and their batches.
//!
//! This code is synchronous and knows nothing of HTTP or the command line, which both call it. To add a question,
//! write a [`Question`] in `routes/` and list it in [`ALL`]. That gives it a `GET`, a `POST`, a batch, its OpenAPI
//! entries and its `ask` command.
//!
//! | file | job |
//! |---|---|
//! | `routes/` | each question, and the type of its answer |
//! | `question` | what an entry of that table holds |
//! | `field` | what a field is, and how each kind of field is read and described |
//! | `form` | the fields that a question takes, and those that one request gives, from a query, a JSON object or flags |
//! | `batch_form` | the fields of a batch's query, which are also the flags of the commands for files |
//! | `batch`, `items` | many questions in one body, their answers, and the order in which they get work |
//! | `json`, `output`, `problem` | reading JSON, writing JSON and CSV, and errors as JSON |

mod batch;
mod batch_form;
mod field;
mod form;
mod items;
mod json;
mod limits;
mod output;
mod problem;
mod question;
mod routes;

pub use batch::{Batch, BatchAnswer};
pub use field::AnyField;
pub use form::Input;
pub use items::{BatchError, answer_all};
pub use json::decode;
pub use limits::MOST_ITEMS;
pub use problem::{Code, Problem};
pub use question::{Format, Question, Schemas, collect_schemas};
pub use routes::{ALL, at_path};
