//! What any long computation needs.

pub mod cache;
mod key;
pub mod replay;
mod store;
pub mod trail;
