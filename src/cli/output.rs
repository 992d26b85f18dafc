//! Writing to standard output.

use std::io;

/// What a failed write means for the command. A reader that closed the pipe, as `head` does, is no failure.
pub fn output_failed(error: io::Error) -> Result<(), String> {
    if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(format!("cannot write the output: {error}")) }
}
