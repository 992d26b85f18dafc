//! The `perfect-play` command.

use std::process::ExitCode;
use std::thread;
use std::time::Duration;

/// glibc's allocator shrinks a heap only from its top. So after a large batch, a few cached searches near the top would
/// keep hundreds of megabytes of freed memory resident. mimalloc can give back any page that is free.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Left alone, mimalloc gives memory back only while it is being called, and so never once the service is idle.
fn give_memory_back() {
    loop {
        thread::sleep(Duration::from_secs(2));
        mimalloc::collect(true);
    }
}

fn main() -> ExitCode {
    // Every command works without this thread, so a limit on threads need not stop it.
    let _ = thread::Builder::new().spawn(give_memory_back);
    perfect_play::internal::main()
}
