//! What surrounds the answers: the OpenAPI document, CORS, request ids, metrics and the pages.

use std::io::read_to_string;

use flate2::read::GzDecoder;
use serde_json::{Value, json};

use crate::Client;

#[tokio::test]
async fn openapi_yaml_is_what_the_routes_generate() {
    let client = Client::new(&[]);
    let served = client.get("/openapi.yaml").await;
    assert!(served.text() == include_str!("../../openapi.yaml"), "run: cargo run -- openapi > openapi.yaml");
    assert_eq!(yaml_serde::from_str::<Value>(served.text()).unwrap(), client.get("/openapi.json").await.answer());
}

/// A part of the answer to the example of `path`, by its JSON pointer, from a judge's sample, a published table or
/// working by hand.
fn known_value(path: &str) -> (&'static str, Value) {
    match path {
        // The sample of HDU 1517. From 18 on, one move reaches 162, and from 9 to 17 every move leaves such a product.
        "/multiplication" => ("/verdict", json!("Stan wins.")),
        "/multiplication/table" => ("/bands/1", json!({"from": "9", "to": "17", "outcome": "L"})),
        "/multiplication/analysis" => ("/distance", json!("3")),
        // The sample of Timus 1087.
        "/stones" => ("/verdict", json!("2")),
        // With the moves 2 and 5, the nim-values from pile 0 are 0 0 1 1 0 2 1 0.
        "/stones/piles" => ("/nim_values", json!([1, 0, 0])),
        "/stones/table" => ("/nim_values", json!([0, 1, 0, 1, 2, 3, 2, 0])),
        "/stones/period" => ("/outcome_period", json!({"preperiod": 349, "period": 118})),
        "/stones/moves" => ("/ranges", json!([{"from": "1", "to": "4"}, {"from": "9", "to": "9"}])),
        // OEIS A030193.
        "/stones/losing" => ("/piles", json!(["0", "2", "5", "7", "10"])),
        "/stones/analysis" => ("/line", json!(["9"])),
        // Nim is won by making two piles equal.
        "/stones/piles/analysis" => {
            ("/options/0", json!({"pile_index": 1, "move": "1", "leaves": ["1"], "winner": "first"}))
        }
        "/stones/strategy" => ("/outcomes/losing_remainders", json!([{"from": "1", "to": "1"}])),
        // Kayles is won by leaving two equal rows.
        "/splitting" => ("/options/0/leaves", json!(["2", "2"])),
        // OEIS A002188 and A036685.
        "/splitting/table" => ("/nim_values", json!([0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2])),
        "/splitting/losing" => ("/piles", json!(["0", "1", "2", "4", "7"])),
        // Guy and Smith's period for Dawson's chess.
        "/splitting/strategy" => ("/outcomes/period", json!("34")),
        // From (14, 31) no move reaches 77, and every move lets the other player reach it.
        "/race" => ("/options/0/leaves", json!(["14"])),
        "/race/table" => ("/outcomes", json!("WLWWLWWWWW")),
        "/custom" => ("/options/0/leaves", json!(["6"])),
        "/custom/table" => ("/outcomes", json!("LWLWWWLWLWLWW")),
        // Wythoff's pairs.
        "/custom/losing" => ("/piles", json!(["(0,0)", "(1,2)", "(2,1)", "(3,5)", "(5,3)"])),
        // The nim-values of the moves 1, 3 and 4 are 0 1 0 1 2 3 2, again and again.
        "/custom/strategy" => ("/loses_when", json!("n%7 in [0,2]")),
        // Taking 5 lets the next move take up to 10.
        "/custom/moves" => ("/moves", json!([{"move": "1", "leaves": ["(15,10)"]}])),
        "/custom/check" => ("/counterexample", json!({"pile": "2", "outcome": "L"})),
        _ => panic!("work out a value for the example of {path}"),
    }
}

#[tokio::test]
async fn every_example_in_the_document_has_the_known_answer_and_can_be_sent() {
    let client = Client::new(&[]);
    let document = client.get("/openapi.json").await.answer();
    for question in perfect_play::internal::QUESTIONS.iter() {
        let (pointer, value) = known_value(question.path);
        for (path, item) in [(question.path.to_owned(), ""), (question.batch_path(), "/0")] {
            let operation = &document["paths"][&path]["post"];
            let shown = &operation["responses"]["200"]["content"]["application/json"]["example"];
            assert_eq!(shown.pointer(&format!("{item}{pointer}")), Some(&value), "{path}");
            let body = &operation["requestBody"]["content"]["application/json"]["example"];
            assert_eq!(&client.post(&with_example_query(&path, operation), body).await.answer(), shown, "{path}");
        }
    }
}

#[tokio::test]
async fn every_example_of_a_file_has_the_known_verdicts() {
    let client = Client::new(&[]);
    let document = client.get("/openapi.json").await.answer();
    for (path, verdicts) in [
        // The samples of HDU 1517 and Timus 1087.
        ("/multiplication/batch", "Stan wins.\nOllie wins.\nStan wins.\n"),
        ("/stones/batch", "2\n"),
        // Every row of Kayles is won, and Fibonacci Nim is lost at the Fibonacci numbers.
        ("/splitting/batch", "1\n"),
        ("/custom/batch", "2\n1\n"),
    ] {
        let operation = &document["paths"][path]["post"];
        assert_eq!(operation["responses"]["200"]["content"]["text/plain"]["example"], verdicts);
        let file = operation["requestBody"]["content"]["text/plain"]["example"].as_str().unwrap();
        assert_eq!(client.post(&with_example_query(path, operation), file).await.text(), verdicts);
    }
}

fn with_example_query(path: &str, operation: &Value) -> String {
    let fields = operation["parameters"].as_array().into_iter().flatten();
    let query = fields.filter_map(|field| Some(format!("?{}={}", field["name"].as_str()?, field["example"].as_str()?)));
    format!("{path}{}", query.collect::<String>())
}

#[tokio::test]
async fn lists_in_a_query_are_declared_in_the_repeated_form_which_is_never_ambiguous() {
    let client = Client::new(&[]);
    let document = client.get("/openapi.json").await.answer();
    let operations = document["paths"].as_object().unwrap().values().flat_map(|path| [&path["get"], &path["post"]]);
    let parameters = operations.filter_map(|operation| operation["parameters"].as_array()).flatten();
    let lists: Vec<_> = parameters.filter(|parameter| parameter["schema"]["type"] == "array").collect();
    assert!(lists.len() > 10 && lists.iter().all(|list| list["explode"] == true));

    client.get("/stones/moves?n=200&moves=1..10,100").await.problem(400, "invalid_input");
    let repeated = client.get("/stones/moves?n=200&moves=1..10&moves=100").await.answer();
    assert_eq!(repeated, client.post("/stones/moves", r#"{"n":200,"moves":["1..10",100]}"#).await.answer());
}

#[tokio::test]
async fn any_origin_may_read_answers_and_errors() {
    let client = Client::new(&[]);
    let origin = ("origin", "https://example.org");
    let asked = [origin, ("access-control-request-method", "POST"), ("access-control-request-headers", "content-type")];
    let preflight = client.send("OPTIONS", "/stones", &asked, "").await;
    assert_eq!((preflight.status, preflight.header("access-control-allow-headers")), (200, Some("*,authorization")));
    for path in ["/multiplication?n=2", "/stones", "/nowhere"] {
        assert_eq!(client.send("GET", path, &[origin], "").await.header("access-control-allow-origin"), Some("*"));
    }
}

#[tokio::test]
async fn cors_origin_narrows_who_may_read() {
    let client = Client::new(&["--cors-origin=https://Example.org:443/,http://localhost:3000"]);
    for (origin, is_allowed) in
        [("https://example.org", true), ("http://localhost:3000", true), ("https://example.com", false)]
    {
        let reply = client.send("GET", "/multiplication?n=2", &[("origin", origin)], "").await;
        assert_eq!(reply.header("access-control-allow-origin"), is_allowed.then_some(origin));
        assert!(reply.header("vary").unwrap().contains("origin"));
    }
}

#[tokio::test]
async fn a_plain_request_id_is_returned_and_any_other_is_replaced() {
    let client = Client::new(&[]);
    let id = async |given: &str| {
        client.send("GET", "/nowhere", &[("x-request-id", given)], "").await.header("x-request-id").unwrap().to_owned()
    };
    assert_eq!(id("trace-17").await, "trace-17");
    let made = [id("a \"b\"").await, id(&"a".repeat(129)).await];
    assert!(made[0] != made[1] && made.iter().all(|id| u64::from_str_radix(id, 16).is_ok()));
}

#[tokio::test]
async fn metrics_count_by_matched_route_and_never_by_path() {
    let client = Client::new(&["--metrics"]);
    for path in ["/stones?n=17&moves=1,3,4", "/stones?n=16&moves=1,3,4", "/stones", "/secret", "/stones/secret"] {
        client.get(path).await;
    }
    client.send("OPTIONS", "/secret", &[], "").await;
    let metrics = client.get("/metrics").await;
    for line in [
        r#"perfect_play_requests_total{route="/stones",status="200"} 2"#,
        r#"perfect_play_requests_total{route="/stones",status="400"} 1"#,
        r#"perfect_play_requests_total{route="none",status="404"} 2"#,
        r#"perfect_play_request_duration_seconds_count{route="/stones"} 3"#,
        "perfect_play_cache_hits_total 1",
        "perfect_play_cache_misses_total 1",
    ] {
        assert!(metrics.text().lines().any(|found| found == line), "{line} in {}", metrics.text());
    }
    assert!(!metrics.text().contains("secret"));
}

#[tokio::test]
async fn the_pages_have_a_policy_and_every_file_that_they_name() {
    let client = Client::new(&[]);
    for path in ["/", "/docs"] {
        let page = client.get(path).await;
        assert!(page.header("content-security-policy").unwrap().starts_with("default-src 'none'"));
        let files: Vec<&str> = page.text().split('"').filter(|word| word.starts_with("assets/")).collect();
        assert!(files.len() >= 3);
        for file in files {
            assert_eq!(client.get(&format!("/{file}")).await.status, 200, "{file}");
        }
    }
}

#[tokio::test]
async fn embedded_files_are_compressed_and_are_not_sent_again_by_any_replica() {
    let client = Client::new(&[]);
    let replica = Client::new(&[]);
    let mut other_tag = r#""stale""#.to_owned();
    for path in ["/", "/docs", "/assets/app.js", "/assets/swagger-ui-bundle.js", "/openapi.json", "/openapi.yaml"] {
        let plain = client.get(path).await;
        let packed = client.send("GET", path, &[("accept-encoding", "gzip"), ("if-none-match", &other_tag)], "").await;
        assert_eq!((plain.header("content-encoding"), packed.header("content-encoding")), (None, Some("gzip")));
        assert!(packed.body.len() < plain.body.len(), "{path}");
        assert!(read_to_string(GzDecoder::new(&packed.body[..])).unwrap() == plain.text(), "{path}");

        let tag = packed.header("etag").unwrap();
        for cached in [tag, tag.trim_start_matches("W/"), &format!("{other_tag}, {tag}"), "*"] {
            let reply = replica.send("GET", path, &[("if-none-match", cached)], "").await;
            assert_eq!((reply.status, reply.text(), reply.header("etag")), (304, "", Some(tag)), "{path}");
            assert_eq!(reply.header("vary"), Some("accept-encoding"));
        }
        other_tag = tag.to_owned();
    }
}
