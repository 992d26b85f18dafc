use std::io::{ErrorKind, Read, Write};
use std::process::Command;
use std::time::Duration;

use crate::{ENDLESS, Service, read_all};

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

#[test]
fn silent_and_slow_clients_are_cut_off() {
    let service = Service::start(&["--client-timeout=0.3"]);
    let (silent, half_a_header) = (service.send(""), service.send("GET /health HTTP/1.1\r\nho"));
    let (idle, half_a_body) =
        (service.send("GET /health HTTP/1.1\r\n\r\n"), service.send(post("/stones", 100, "") + "{"));
    assert_eq!((read_all(silent), read_all(half_a_header)), (String::new(), String::new()));
    assert!(read_all(idle).ends_with(r#"{"status":"ok"}"#));
    assert!(read_all(half_a_body).starts_with("HTTP/1.1 408"));
}

#[test]
fn a_client_that_stops_reading_loses_its_answer() {
    let service = Service::start(&["--client-timeout=2", "--time-limit=600", "--metrics"]);
    let body = format!("[{}2]", "1e300,".repeat(60_000));
    let unread = service.send(post("/multiplication/batch", body.len(), "") + &body);
    service.until("in_flight_bytes", |bytes| bytes > 20_000_000);
    service.until("in_flight_bytes", |bytes| bytes == 0);
    let received = read_all(unread);
    assert!(received.starts_with("HTTP/1.1 200") && received.len() < 20_000_000);
}

#[test]
fn a_client_that_sends_everything_before_it_reads_sees_its_refusal() {
    let service = Service::start(&[]);
    for (path, status) in [("/stones", 413), ("/stones?n=1", 400), ("/nowhere", 404), ("/health", 405)] {
        let mut stream = service.send(post(path, 17 << 20, ""));
        stream.write_all(&vec![b' '; 17 << 20]).unwrap();
        assert!(read_all(stream).starts_with(&format!("HTTP/1.1 {status}")), "{path}");
    }
    assert!(read_all(service.send(post("/stones", 17 << 20, "expect: 100-continue\r\n"))).starts_with("HTTP/1.1 413"));
}

#[test]
fn a_connection_past_the_cap_waits_for_a_free_one() {
    let service = Service::start(&["--max-connections=1"]);
    let (first, mut second) = (service.send(""), service.get("/health"));
    second.set_read_timeout(Some(Duration::from_millis(300))).unwrap();
    assert_eq!(second.read(&mut [0]).unwrap_err().kind(), ErrorKind::WouldBlock);
    drop(first);
    second.set_read_timeout(None).unwrap();
    assert!(read_all(second).starts_with("HTTP/1.1 200"));
}

#[test]
fn closing_the_socket_cancels_the_search() {
    let service = Service::start(&["--time-limit=600", "--metrics"]);
    let stream = service.get(&format!("/stones?n=1e30&moves={ENDLESS}"));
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
fn what_outlasts_the_drain_is_cancelled_and_the_exit_is_clean() {
    let mut service = Service::start(&["--time-limit=600", "--client-timeout=600", "--metrics"]);
    let _held = (service.get(&format!("/stones?n=1e30&moves={ENDLESS}")), service.send("GET /hea"));
    service.until("workers_busy", |busy| busy == 1);
    service.signal("TERM");
    assert!(service.child.wait().unwrap().success());
    assert!(read_all(&mut service.log).contains("cancelling"));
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
