use serde_json::json;

use crate::{Client, ENDLESS_LIST, detail, streamed};

#[tokio::test]
async fn a_bad_field_is_named() {
    let client = Client::new(&[]);
    for (body, field) in [
        (r#"{"moves":[1]}"#, "n"),
        (r#"{"n":null,"moves":[1]}"#, "n"),
        (r#"{"n":-1,"moves":[1]}"#, "n"),
        (r#"{"n":1.5,"moves":[1]}"#, "n"),
        (r#"{"n":true,"moves":[1]}"#, "n"),
        (r#"{"n":[5],"moves":[1]}"#, "n"),
        (r#"{"n":"\ud800","moves":[1]}"#, "n"),
        (r#"{"n":5,"n":5,"moves":[1]}"#, "n"),
        (r#"{"n":5,"moves":[1],"rule":"normal","rule":"misere"}"#, "rule"),
        (r#"{"n":5,"moves":[1],"moves":[2]}"#, "moves"),
        (r#"{"n":5,"moves":[]}"#, "moves"),
        (r#"{"n":5,"moves":"1,0"}"#, "moves[1]"),
        (r#"{"n":5,"moves":[1,[2,3]]}"#, "moves[1]"),
        (r#"{"n":5,"moves":[1,"a\",]:"]}"#, "moves[1]"),
        (r#"{"n":{"a":1,"b":"}"},"moves":[1]}"#, "n"),
        (r#"{"n":5,"moves":[1],"max_winning_moves":-1}"#, "max_winning_moves"),
        (r#"{"n":5,"moves":[1,2,0]}"#, "moves[2]"),
        (r#"{"n":5,"moves":[1,null]}"#, "moves[1]"),
        (r#"{"n":5,"moves":["1,100"]}"#, "moves[0]"),
        (r#"{"n":5,"moves":[1],"rule":"nromal"}"#, "rule"),
        (r#"{"n":5,"moves":[1],"rules":null}"#, "rules"),
    ] {
        assert_eq!(client.post("/stones", body).await.problem(400, "invalid_input")["field"], field, "{body}");
    }
    for (path, field) in [
        ("/multiplication", "n"),
        ("/multiplication?n=", "n"),
        ("/multiplication?n=1", "n"),
        ("/multiplication?n=5&n=6", "n"),
        ("/multiplication?n=5&p=0", "p"),
        ("/multiplication?n=5&moves=", "moves"),
        ("/multiplication?n=5&moves=2,1", "moves[1]"),
        ("/multiplication?n=5&moves=2,,3", "moves[1]"),
        ("/multiplication?n=5&moves=9..2", "moves[0]"),
        ("/multiplication?n=5&rule=last_stone_loses", "rule"),
        ("/multiplication/table?n=5&p=1", "p"),
        ("/stones/piles?piles=1,000&moves=1&rule=normal", "piles[1]"),
        ("/stones/piles?piles=1%EF%BC%8C000&moves=1&rule=normal", "piles[1]"),
        ("/stones/piles?piles=3&moves=1", "rule"),
        ("/stones/table?moves=1", "rule"),
        ("/stones/period?moves=1&rule=normal&include_nim_values=maybe", "include_nim_values"),
    ] {
        assert_eq!(client.get(path).await.problem(400, "invalid_input")["field"], field, "{path}");
    }
}

#[tokio::test]
async fn a_missing_field_gets_an_example_that_works() {
    let client = Client::new(&[]);
    let document = client.get("/openapi.json").await.answer();
    let paths = document["paths"].as_object().unwrap().keys();
    for path in paths.filter(|path| !path.ends_with("/batch") && !path.ends_with(".csv") && *path != "/health") {
        let example = |problem: serde_json::Value| detail(&problem).rsplit(' ').next().unwrap().to_owned();
        let query = example(client.get(path).await.problem(400, "invalid_input"));
        let body = example(client.post(path, "{}").await.problem(400, "invalid_input"));
        assert_eq!(client.get(&format!("{path}?{query}")).await.answer(), client.post(path, body).await.answer());
    }
}

#[tokio::test]
async fn a_body_that_is_no_question_is_refused() {
    let client = Client::new(&[]);
    let deep = [&b"{\"n\":"[..], &[b'['; 100_000]].concat();
    for body in [&b""[..], b"{", b"[17,[1,3,4]]", b"\xff\xfe\xfd", b"n=17&moves=1", b"{\"n\":1,\"moves\":[1]} x", &deep]
    {
        client.send("POST", "/stones", &[], body.to_vec()).await.problem(400, "invalid_input");
    }
}

#[tokio::test]
async fn broken_json_names_its_line_whatever_ends_the_lines() {
    for end in ["\n", "\r\n", "\r"] {
        let body = ["{", r#""n":17,"#, r#""moves":[1,]"#, "}"].join(end);
        assert_eq!(Client::new(&[]).post("/stones", body).await.problem(400, "invalid_input")["line"], 3);
    }
}

#[tokio::test]
async fn fields_in_two_places_are_refused() {
    let client = Client::new(&[]);
    client.post("/multiplication?rule=misere", r#"{"n":5}"#).await.problem(400, "invalid_input");
    client.send("GET", "/multiplication?n=5", &[], r#"{"rule":"misere"}"#).await.problem(400, "invalid_input");
}

#[tokio::test]
async fn each_limit_admits_its_value_and_refuses_the_next() {
    let client = Client::new(&["--time-limit=600"]);
    let questions = |more: usize| {
        [
            ("/stones", json!({"n": "9".repeat(10_000 + more), "moves": [1]}), "n"),
            ("/stones", json!({"n": 5, "moves": [i64::MAX as usize + more]}), "moves[0]"),
            ("/stones", json!({"n": 5, "moves": vec![1; 100_000 + more]}), "moves"),
            ("/stones/piles", json!({"piles": vec![1; 1_000_000 + more], "moves": [1], "rule": "normal"}), "piles"),
            ("/multiplication", json!({"n": 5, "moves": [u32::MAX as usize + more]}), "moves[0]"),
            ("/stones/moves", json!({"n": 5, "moves": [1], "max_ranges": 100_000 + more}), "max_ranges"),
            ("/stones/analysis", json!({"n": 5, "moves": [1], "max_line": 100_000 + more}), "max_line"),
            ("/stones/table", json!({"count": 1_000_000 + more, "moves": [1], "rule": "normal"}), "count"),
        ]
    };
    for ((path, largest, field), (_, beyond, _)) in questions(0).into_iter().zip(questions(1)) {
        assert_eq!(client.post(path, largest).await.status, 200, "{field}");
        assert_eq!(client.post(path, beyond).await.problem(400, "limit_exceeded")["field"], field);
    }
    let largest = format!(r#"{{"n":2}}{}"#, " ".repeat((16 << 20) - 7));
    assert_eq!(client.post("/multiplication", &largest).await.status, 200);
    client.post("/multiplication", format!("{largest} ")).await.problem(413, "too_large");
    let undeclared = streamed(vec![largest.into(), " ".into()], false);
    client.send("POST", "/multiplication", &[], undeclared).await.problem(413, "too_large");
}

#[tokio::test]
async fn a_search_that_stops_says_why_and_the_service_goes_on() {
    let client = Client::new(&["--time-limit=0.1"]);
    let problem = client.get(&format!("/stones?n=1e30&moves={ENDLESS_LIST}")).await.problem(422, "too_hard");
    assert!(problem["reason"] == "time" && detail(&problem).contains("piles, and found no period"), "{problem}");
    assert_eq!(client.get("/stones?n=1e30&moves=squares").await.problem(422, "too_hard")["reason"], "memory");
    assert_eq!(client.get("/stones?n=17&moves=1,3,4").await.answer()["verdict"], "2");
    let patient = Client::new(&["--time-limit=600"]);
    assert_eq!(patient.get("/multiplication/table?n=1e5000").await.problem(422, "too_hard")["reason"], "size");
}

#[tokio::test]
async fn the_other_errors_are_problems_too() {
    let client = Client::new(&["--client-timeout=0.05"]);
    client.get("/stone").await.problem(404, "not_found");
    client.get("/metrics").await.problem(404, "not_found");
    for (method, path, allowed) in [("DELETE", "/stones", "GET,HEAD,POST"), ("GET", "/stones/batch", "POST")] {
        let reply = client.send(method, path, &[], "").await;
        reply.problem(405, "method_not_allowed");
        assert_eq!(reply.header("allow"), Some(allowed));
    }
    client.send("POST", "/stones", &[], streamed(vec!["{".into()], true)).await.problem(408, "body_timeout");
    let compressed = client.send("POST", "/stones", &[("content-encoding", "gzip")], "{}").await;
    compressed.problem(415, "unsupported_encoding");
    assert_eq!(compressed.header("accept-encoding"), Some("identity"));
    let problem = client.get("/stones/piles?piles=3,4&moves=2&rule=last_stone_loses").await.problem(422, "unsupported");
    assert!(detail(&problem).contains("normal and misere"));
}

#[tokio::test]
async fn only_a_short_and_harmless_piece_of_the_input_is_quoted() {
    let client = Client::new(&[]);
    let text = "\x1b[2J\n".repeat(1000);
    for body in [json!({"n": text}), json!({&text: 1}), json!({"n": 2, "rule": text})] {
        let problem = client.post("/multiplication", body).await.problem(400, "invalid_input");
        assert!(!detail(&problem).contains(char::is_control) && problem.to_string().len() < 600, "{problem}");
    }
}

#[tokio::test]
async fn json_behind_other_text_is_told_so() {
    let client = Client::new(&[]);
    let array = r#"[{"piles":[3],"moves":"n-1"}]"#;
    for before in ["```json\n", "```", "// my games\n", "# 2 games\r\n\r\n", "/* games */ ", "Here it is:\n```\n"] {
        for path in ["/custom/batch", "/stones/batch", "/race/batch"] {
            let problem = client.post(path, format!("{before}{array}\n")).await.problem(400, "invalid_input");
            assert!(detail(&problem).contains("text before the JSON"), "{before}: {problem}");
        }
    }
    assert_eq!(client.post("/stones/batch", "Input\n17 3\n1 3 4\n").await.text(), "2\n");
}

#[tokio::test]
async fn a_message_names_routes_and_fields_as_http_does() {
    let client = Client::new(&[]);
    for (path, ending) in [
        ("/stones/analysis?n=1e12&moves=squares", "for the winner alone, use /stones"),
        ("/stones/strategy?moves=squares&rule=normal", "use /stones/table"),
        ("/stones/losing?moves=1&rule=normal&from=5&to=4", "give the smaller pile as `from`"),
    ] {
        let problem: serde_json::Value = serde_json::from_str(client.get(path).await.text()).unwrap();
        assert!(detail(&problem).ends_with(ending), "{problem}");
    }
}

#[tokio::test]
async fn a_spreadsheet_has_distinct_column_names_and_a_mark_if_they_are_not_ascii() {
    let client = Client::new(&[]);
    let table = async |name: &str| {
        let name = crate::encoded(name);
        client.get(&format!("/custom/table.csv?names={name}&moves={name}-1&to=0")).await
    };
    assert_eq!(table("outcome").await.problem(400, "invalid_input")["field"], "names");
    assert_eq!(table("distance").await.text(), "distance,outcome\r\n0,L\r\n");
    assert_eq!(table("куча").await.text(), "\u{feff}куча,outcome\r\n0,L\r\n");
}

#[tokio::test]
async fn only_a_game_that_grew_is_told_of_a_missing_ending() {
    let client = Client::new(&["--memory-limit=1"]);
    for (game, has_grown) in [
        ("piles=1&moves=n%2B1", true),
        ("piles=(1,1)&names=a,b&moves=(a%2B1,b),(a,b%2B1)&rule=misere", true),
        ("piles=0&moves=n%2B1,n%2B2&ends_when=n==100", true),
        ("piles=(1,1)&names=a,b&moves=(a%2B1,b),(a,b%2B1)&ends_when=a%2Bb%3E=900&include_distance=true", false),
        ("piles=1e12&moves=n-1&include_distance=true", false),
        ("piles=(1e12,0)&names=a,b&moves=(a-1,b%2B2)&include_distance=true", false),
    ] {
        let problem = client.get(&format!("/custom?{game}")).await.problem(422, "too_hard");
        assert_eq!(detail(&problem).contains("an ending may have been left out"), has_grown, "{problem}");
        assert!(!detail(&problem).contains("ends_when"), "{problem}");
    }
}
