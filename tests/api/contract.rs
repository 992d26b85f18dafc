//! What surrounds the answers: the OpenAPI document, CORS, request ids, metrics and the pages.

use std::io::read_to_string;

use flate2::read::GzDecoder;
use serde_json::Value;

use crate::Client;

#[tokio::test]
async fn openapi_yaml_is_what_the_routes_generate() {
    let client = Client::new(&[]);
    let served = client.get("/openapi.yaml").await;
    assert!(served.text() == include_str!("../../openapi.yaml"), "run: cargo run -- openapi > openapi.yaml");
    assert_eq!(yaml_serde::from_str::<Value>(served.text()).unwrap(), client.get("/openapi.json").await.answer());
}

#[tokio::test]
async fn every_example_in_the_document_is_what_the_service_answers() {
    let client = Client::new(&[]);
    let document = client.get("/openapi.json").await.answer();
    let mut examples = 0;
    for (path, operations) in document["paths"].as_object().unwrap() {
        let bodies = operations["post"]["requestBody"]["content"].as_object();
        let fields = operations["post"]["parameters"].as_array().into_iter().flatten();
        let query =
            fields.filter_map(|field| Some(format!("?{}={}", field["name"].as_str()?, field["example"].as_str()?)));
        let path = &format!("{path}{}", query.collect::<String>());
        for (kind, body) in bodies.into_iter().flatten() {
            let expected = &operations["post"]["responses"]["200"]["content"][kind]["example"];
            match body["example"].as_str() {
                Some(file) => assert_eq!(client.post(path, file).await.text(), expected),
                None => assert_eq!(&client.post(path, &body["example"]).await.answer(), expected),
            }
            examples += 1;
        }
    }
    assert!(examples > 2 * perfect_play::internal::QUESTIONS.len(), "only {examples} examples");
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
