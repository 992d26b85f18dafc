use std::io::{ErrorKind, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::process::Command;
use std::time::Duration;

use crate::{ENDLESS_LIST, Service, command, read_all};

pub const HEALTH: &str = "GET /health HTTP/1.1\r\nhost: test\r\n\r\n";
const CLOSE: &str = "\r\nconnection: close\r\n";

impl Service {
    fn until(&self, gauge: &str, is_reached: impl Fn(u64) -> bool) {
        for _ in 0..6000 {
            let metrics = read_all(self.get("/metrics"));
            let value = metrics.lines().find_map(|line| line.strip_prefix(&format!("perfect_play_{gauge} ")));
            if is_reached(value.unwrap().parse().unwrap()) {
                return;
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        panic!("{gauge} never got there");
    }

    fn signal(&self, name: &str) {
        let kill = format!("kill -s {name} {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }
}

fn post(path: &str, length: usize, more_headers: &str) -> String {
    format!("POST {path} HTTP/1.1\r\nhost: test\r\nconnection: close\r\n{more_headers}content-length: {length}\r\n\r\n")
}

pub fn content_length(response: &str) -> usize {
    response.split_once("content-length: ").unwrap().1.lines().next().unwrap().parse().unwrap()
}

/// Sends a request that leaves the connection open, and reads just its response.
pub fn exchange(stream: &mut TcpStream, request: &str) -> String {
    stream.write_all(request.as_bytes()).unwrap();
    let mut response = String::new();
    while !response.ends_with("\r\n\r\n") {
        assert_eq!(stream.take(1).read_to_string(&mut response).unwrap(), 1, "closed after {response:?}");
    }
    stream.take(content_length(&response) as u64).read_to_string(&mut response).unwrap();
    response
}

#[test]
fn silent_and_slow_clients_are_cut_off() {
    let service = Service::start(&["--client-timeout=0.3", "--idle-timeout=0.3"]);
    let silent = service.send("");
    let half_a_header = service.send("GET /health HTTP/1.1\r\nho");
    let idle = service.send(HEALTH);
    let half_a_body = service.send("POST /stones HTTP/1.1\r\ncontent-length: 100\r\n\r\n{");
    assert_eq!((read_all(silent), read_all(half_a_header)), (String::new(), String::new()));
    assert!(read_all(idle).ends_with(r#"{"status":"ok"}"#));
    let refusal = read_all(half_a_body);
    assert!(refusal.starts_with("HTTP/1.1 408") && refusal.contains(CLOSE), "{refusal}");
}

#[test]
fn idling_has_its_own_time_out_which_a_half_sent_request_does_not_get() {
    let service = Service::start(&["--client-timeout=1"]);
    let mut idle = service.send("");
    exchange(&mut idle, HEALTH);
    // Each of these is opened later and outlives the client time-out, so `idle` has outlived it too.
    for _ in 0..2 {
        assert_eq!(read_all(service.send("")), "");
    }
    assert!(exchange(&mut idle, HEALTH).starts_with("HTTP/1.1 200"));
    idle.write_all(b"GET /hea").unwrap();
    assert_eq!(read_all(idle), "");

    let service = Service::start(&["--client-timeout=600", "--idle-timeout=0.1"]);
    assert!(read_all(service.send(HEALTH)).starts_with("HTTP/1.1 200"));
}

#[test]
fn a_response_says_that_the_connection_ends_exactly_when_the_body_was_left_unread() {
    let service = Service::start(&[]);
    let mut stream = service.send("");
    for (request, is_last) in [
        ("POST /multiplication HTTP/1.1\r\ncontent-length: 7\r\n\r\n{\"n\":2}", false),
        ("POST /nowhere HTTP/1.1\r\ntransfer-encoding: chunked\r\n\r\n1\r\nx\r\n0\r\n\r\n", false),
        ("POST /stones HTTP/1.1\r\nexpect: 100-continue\r\ncontent-length: 99999999\r\n\r\n", true),
    ] {
        assert_eq!(exchange(&mut stream, request).contains(CLOSE), is_last, "{request}");
    }
    assert_eq!(read_all(stream), "");
}

#[test]
fn at_the_cap_a_busy_connection_is_told_to_make_way() {
    let service = Service::start(&["--max-connections=1"]);
    let mut busy = service.send("");
    assert!(!exchange(&mut busy, HEALTH).contains(CLOSE), "nobody is waiting yet");
    // A request has begun, so the connection cannot be closed as idle however long the probe takes to connect.
    let (start, rest) = HEALTH.split_at(1);
    busy.write_all(start.as_bytes()).unwrap();
    let probe = service.get("/health");
    assert!((0..100_000).any(|_| exchange(&mut busy, &format!("{rest}{start}")).contains(CLOSE)));
    assert!(read_all(probe).starts_with("HTTP/1.1 200"));
}

#[test]
fn at_the_cap_an_idle_connection_is_closed_to_make_way() {
    let service = Service::start(&["--max-connections=1"]);
    let mut idle = service.send("");
    exchange(&mut idle, HEALTH);
    assert!(read_all(service.get("/health")).starts_with("HTTP/1.1 200"));
    assert_eq!(read_all(idle), "");
}

#[test]
#[cfg(target_os = "linux")]
fn a_burst_of_connections_fits_in_the_backlog() {
    let kernel_limit = std::fs::read_to_string("/proc/sys/net/core/somaxconn").unwrap().trim().parse().unwrap();
    let service = Service::start(&["--max-connections=1", "--client-timeout=600"]);
    // The first takes the only slot, so a connection that the backlog has no place for would never be made.
    let address = ([127, 0, 0, 1], service.port).into();
    let connect = |_| TcpStream::connect_timeout(&address, Duration::from_secs(60));
    (0..400.min(kernel_limit)).map(connect).collect::<Result<Vec<_>, _>>().unwrap();
}

#[test]
fn a_client_that_closes_its_sending_half_gets_a_cheap_answer_and_cancels_a_search() {
    let service = Service::start(&["--time-limit=600", "--metrics"]);
    // Many times, since the service may read the end of the input together with the request, or later.
    for request in [HEALTH, &(post("/multiplication", 7, "") + r#"{"n":2}"#)].repeat(50) {
        let stream = service.send(request);
        stream.shutdown(Shutdown::Write).unwrap();
        assert!(read_all(stream).starts_with("HTTP/1.1 200"), "{request}");
    }
    let stream = service.get(&format!("/stones?n=1e30&moves={ENDLESS_LIST}"));
    service.until("workers_busy", |busy| busy == 1);
    stream.shutdown(Shutdown::Write).unwrap();
    assert_eq!(read_all(stream), "");
    service.until("workers_busy", |busy| busy == 0);
}

#[test]
fn a_client_that_stops_reading_loses_its_answer() {
    let service = Service::start(&["--client-timeout=2", "--time-limit=600", "--metrics"]);
    let unread = service.get("/multiplication/table?n=1e3500");
    // Once the first byte has come, the answer counts as in flight, until the service gives up on sending it.
    unread.peek(&mut [0]).unwrap();
    service.until("in_flight_bytes", |bytes| bytes == 0);
    let received = read_all(unread);
    assert!(received.starts_with("HTTP/1.1 200") && received.len() < content_length(&received));
}

#[test]
fn a_client_that_sends_everything_before_it_reads_sees_its_refusal() {
    let service = Service::start(&[]);
    for (path, status) in [("/stones", 413), ("/stones?n=1", 413), ("/nowhere", 404), ("/health", 405)] {
        let mut stream = service.send(post(path, 17 << 20, ""));
        stream.write_all(&vec![b' '; 17 << 20]).unwrap();
        assert!(read_all(stream).starts_with(&format!("HTTP/1.1 {status}")), "{path}");
    }
    assert!(read_all(service.send(post("/stones", 17 << 20, "expect: 100-continue\r\n"))).starts_with("HTTP/1.1 413"));
}

#[test]
fn a_connection_past_the_cap_waits_for_a_free_one() {
    let service = Service::start(&["--max-connections=1"]);
    let first = service.send("");
    let mut second = service.get("/health");
    second.set_read_timeout(Some(Duration::from_millis(300))).unwrap();
    assert_eq!(second.read(&mut [0]).unwrap_err().kind(), ErrorKind::WouldBlock);
    drop(first);
    second.set_read_timeout(None).unwrap();
    assert!(read_all(second).starts_with("HTTP/1.1 200"));
}

#[test]
fn closing_the_socket_cancels_the_search() {
    let service = Service::start(&["--time-limit=600", "--metrics"]);
    let stream = service.get(&format!("/stones?n=1e30&moves={ENDLESS_LIST}"));
    service.until("workers_busy", |busy| busy == 1);
    drop(stream);
    service.until("workers_busy", |busy| busy == 0);
}

#[test]
fn a_signal_lets_requests_in_flight_finish() {
    for signal in ["TERM", "INT"] {
        let mut service = Service::start(&[]);
        let mut in_flight = service.send(post("/multiplication", 8, "expect: 100-continue\r\n"));
        in_flight.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).unwrap();
        service.signal(signal);
        assert!(service.log_line().contains("stopping"));
        in_flight.write_all(br#"{"n":17}"#).unwrap();
        assert!(read_all(in_flight).contains("Ollie wins."));
        assert!(service.child.wait().unwrap().success());
    }
}

#[test]
fn what_outlasts_the_drain_gets_503_and_the_exit_is_clean() {
    let mut service = Service::start(&["--time-limit=600", "--client-timeout=600", "--metrics"]);
    let _half_a_header = service.send("GET /hea");
    let running = service.get(&format!("/stones?n=1e30&moves={ENDLESS_LIST}"));
    service.until("workers_busy", |busy| busy == 1);
    service.signal("TERM");
    assert!(service.child.wait().unwrap().success());
    assert!(read_all(&mut service.log).contains("cancelling"));
    let refusal = read_all(running);
    assert!(refusal.starts_with("HTTP/1.1 503") && refusal.contains("the service is stopping"), "{refusal}");
}

#[test]
fn requests_are_logged_only_when_asked_and_as_json_if_asked() {
    let mut quiet = Service::start(&[]);
    read_all(quiet.get("/stones"));
    quiet.signal("TERM");
    assert!(quiet.log_line().contains("stopping"));

    let mut service = Service::start(&["--log-level=debug", "--log-format=json"]);
    read_all(service.send("GET /stones?secret HTTP/1.1\r\nx-request-id: r17\r\nconnection: close\r\n\r\n"));
    let line: serde_json::Value = serde_json::from_str(&service.log_line()).unwrap();
    assert_eq!(
        [&line["id"], &line["route"], &line["status"]],
        [&"r17".into(), &"/stones".into(), &serde_json::json!(400)]
    );
}

#[test]
fn the_host_of_the_image_is_reached_by_ipv4_and_by_ipv6_and_passes_its_health_check() {
    let service = Service::start(&["--host", "::"]);
    assert!(read_all(service.get("/health")).starts_with("HTTP/1.1 200"));
    if TcpListener::bind("[::1]:0").is_ok() {
        let mut stream = TcpStream::connect(("::1", service.port)).unwrap();
        assert!(exchange(&mut stream, HEALTH).starts_with("HTTP/1.1 200"));
    }
    assert!(command(&["healthcheck", "--host", "::", "--port", &service.port.to_string()]).status().unwrap().success());
}

#[test]
fn a_304_states_the_length_of_the_file_or_none() {
    let service = Service::start(&[]);
    for accepted in ["identity", "gzip"] {
        let ask =
            |method: &str, tag: &str| {
                read_all(service.send(format!(
                    "{method} / HTTP/1.1\r\naccept-encoding: {accepted}\r\nif-none-match: {tag}{CLOSE}\r\n"
                )))
            };
        let length = content_length(&ask("HEAD", "\"stale\""));
        for response in [ask("HEAD", "*"), ask("GET", "*")] {
            assert!(length > 0 && response.starts_with("HTTP/1.1 304") && response.ends_with("\r\n\r\n"), "{response}");
            assert!(!response.contains("content-length") || content_length(&response) == length, "{response}");
        }
    }
}

#[test]
fn more_than_100_headers_get_a_bare_431() {
    let service = Service::start(&[]);
    let ask = |headers: usize| {
        let padding = "x-padding: 1\r\n".repeat(headers - 2);
        read_all(service.send(format!("GET /health HTTP/1.1\r\nhost: test{CLOSE}{padding}\r\n")))
    };
    assert!(ask(100).starts_with("HTTP/1.1 200"));
    let refusal = ask(101);
    assert!(refusal.starts_with("HTTP/1.1 431") && content_length(&refusal) == 0, "{refusal}");
}
