//! The memory that the service takes from the system, which counts what the allocator keeps too.

use crate::{Service, read_all};

fn peak_kib(service: &Service) -> usize {
    let status = std::fs::read_to_string(format!("/proc/{}/status", service.child.id())).unwrap();
    let line = status.lines().find(|line| line.starts_with("VmHWM:")).unwrap();
    line.split_whitespace().nth(1).unwrap().parse().unwrap()
}

#[test]
fn a_table_that_takes_most_of_its_memory_is_not_refused_for_want_of_a_copy() {
    let service = Service::start(&["--memory-limit=16", "--cache-size=0", "--time-limit=600"]);
    let response = read_all(service.get("/stones/analysis?n=2e7&moves=1,7,300,1500000"));
    assert!(response.starts_with("HTTP/1.1 200"), "{response}");
}

#[test]
fn a_search_that_fills_its_memory_takes_at_most_a_quarter_more() {
    const LIMIT_KIB: usize = 64 << 10;
    for path in [
        "/custom?moves=n-1&piles=3e7&include_distance=true",
        "/custom?moves=n-d+for+d+in+divisors(1)&piles=2300000&include_distance=true",
        "/custom?moves=n-gcd(n,1)&piles=9300000",
        "/custom?moves=n-1,n//2&piles=900000,5&rule=misere",
        "/stones/piles/analysis?moves=1&rule=normal&piles=2e6&max_plan_lines=1",
    ] {
        let service = Service::start(&["--memory-limit=64", "--cache-size=0", "--time-limit=600"]);
        read_all(service.get("/custom?moves=n-1&piles=10000&include_distance=true"));
        let own = peak_kib(&service);
        let response = read_all(service.get(path));
        assert!(response.contains(r#""reason":"memory""#), "{path}: {response}");
        let taken = peak_kib(&service) - own;
        assert!(taken <= LIMIT_KIB * 5 / 4, "{path} took {} MiB", taken >> 10);
    }
}
