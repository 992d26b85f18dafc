//! The service among the limits that a Linux host sets, and the files in `deploy/`.

use std::fs;
use std::net::TcpStream;
use std::process::Command;

use crate::sockets::{HEALTH, content_length, exchange};
use crate::{BINARY, Service, read_all};

/// The number that follows the first `label` in `text`.
fn number_after(text: &str, label: &str) -> u64 {
    let rest = text.split_once(label).expect(label).1;
    rest[..rest.find(|letter: char| !letter.is_ascii_digit()).unwrap()].parse().unwrap()
}

fn with_open_files(ulimit: &str) -> Service {
    Service::start_by(Command::new("sh").args(["-c", &format!("ulimit {ulimit} && exec '{BINARY}' --workers=1")]))
}

/// Connections that have each been answered, or told to make way. Each is served while the earlier ones are open.
fn idle_connections(service: &Service, count: usize) -> Vec<TcpStream> {
    let connect = |_| {
        let mut stream = service.send("");
        assert!(exchange(&mut stream, HEALTH).starts_with("HTTP/1.1 200"));
        stream
    };
    (0..count).map(connect).collect()
}

#[test]
fn the_log_says_how_many_workers_there_are_and_why() {
    let given = Service::start(&["--workers=3"]).first_log_line.clone();
    assert!(given.contains("workers=3 why=\"given by --workers\""), "{given}");
    let too_large = Service::start(&["--memory-limit=4000000000"]).first_log_line.clone();
    assert!(too_large.contains("workers=1 why=\"even one may not fit"), "{too_large}");

    let half = number_after(&too_large, " MiB of ") / 2;
    let one_fits = Service::start(&[&format!("--memory-limit={half}")]).first_log_line.clone();
    assert_eq!(number_after(&one_fits, "workers="), 1);
    let two_workers = number_after(&one_fits, "the worst case is ") - half + 128 + 248;
    assert_eq!(two_workers, number_after(include_str!("../../docs/operations.md"), "| **with two workers** | **"));
    let manifest = fs::read_to_string("deploy/kubernetes.yaml").unwrap();
    assert!(manifest.contains("--workers=2") && number_after(&manifest, "memory: ") >= two_workers);
}

#[test]
fn a_low_soft_limit_on_open_files_is_raised() {
    let service = with_open_files("-S -n 20");
    for mut stream in idle_connections(&service, 50) {
        assert!(!exchange(&mut stream, HEALTH).contains("connection: close"));
    }
}

#[test]
fn a_low_hard_limit_on_open_files_lowers_the_cap_and_shuts_nobody_out() {
    let mut service = with_open_files("-n 40");
    assert!(service.log_line().contains("lowers --max-connections to 8"));
    idle_connections(&service, 12);
}

#[test]
fn when_no_file_can_be_opened_idle_connections_make_way() {
    let mut service = Service::start(&[]);
    let id = service.child.id();
    let files = fs::read_dir(format!("/proc/{id}/fd")).unwrap().count() as u64 + 3;
    rlimit::prlimit(id as i32, rlimit::Resource::NOFILE, Some((files, files)), None).unwrap();
    idle_connections(&service, 6);
    assert!(service.log_line().contains("cannot accept a connection"));
}

#[test]
fn the_kernel_holds_little_for_a_client_that_does_not_read() {
    let service = Service::start(&["--time-limit=600"]);
    let unread = service.get("/multiplication/table?n=1e2000");
    unread.peek(&mut [0]).unwrap();
    // A row of this table has the two addresses, the state, and the bytes in the socket's queues, all in hexadecimal.
    let ours = format!(":{:04X}", service.port);
    let theirs = format!(":{:04X}", unread.local_addr().unwrap().port());
    for _ in 0..20 {
        std::thread::sleep(std::time::Duration::from_millis(10));
        let sockets = fs::read_to_string("/proc/net/tcp").unwrap();
        let mut rows = sockets.lines().map(|row| row.split_whitespace().collect::<Vec<_>>());
        let Some(row) = rows.find(|row| row[1].ends_with(&ours) && row[2].ends_with(&theirs)) else { continue };
        let queued = u64::from_str_radix(row[4].split_once(':').unwrap().0, 16).unwrap();
        assert!(queued <= 256 << 10, "{queued} bytes");
    }
    let response = read_all(unread);
    assert!(content_length(&response) > 4 << 20 && response.ends_with('}'));
}

#[test]
fn nginx_outwaits_the_longest_request() {
    let body_quota = 10;
    let queue = 10;
    let time_limit = 5;
    let answer_quota = 1;
    let settings = fs::read_to_string("deploy/nginx.conf").unwrap();
    for timeout in ["proxy_send_timeout ", "proxy_read_timeout "] {
        assert!(number_after(&settings, timeout) > body_quota + queue + time_limit + answer_quota, "{timeout}");
    }
}
