use serde_json::{Value, json};

use crate::{Client, ENDLESS_LIST, detail};

fn summary(answers: &Value) -> Vec<&str> {
    let each = answers.as_array().unwrap().iter();
    each.map(|answer| answer["winner"].as_str().or(answer["error"]["code"].as_str()).unwrap()).collect()
}

#[tokio::test]
async fn an_array_gives_the_single_answers_in_order_whichever_is_found_first() {
    let client = Client::new(&["--time-limit=600"]);
    let items = [1, 3_000_000, 17, 400_000, 0].map(|n| format!(r#"{{"n":{n},"moves":[{ENDLESS_LIST}]}}"#));
    let answers = client.post("/stones/batch", format!(" [{}]", items.join(","))).await.answer();
    for (item, answer) in items.iter().zip(answers.as_array().unwrap()) {
        assert_eq!(&Client::new(&[]).post("/stones", item).await.answer(), answer);
    }
    assert_eq!(client.post("/stones/piles/batch", "[]").await.text(), "[]");
}

#[tokio::test]
async fn the_query_sets_the_rule_of_items_that_name_none() {
    let client = Client::new(&[]);
    let items = json!([2, "2", {"n": 2, "rule": "normal"}, {"n": 2, "rule": null}, null, [2]]);
    let answers = client.post("/multiplication/batch?rule=misere", items).await.answer();
    assert_eq!(summary(&answers), ["second", "second", "first", "second", "invalid_input", "invalid_input"]);
    let piles = json!([{"piles": [1, 1], "moves": [1]}]);
    assert_eq!(summary(&client.post("/stones/piles/batch?rule=normal", &piles).await.answer()), ["second"]);
    assert_eq!(client.post("/stones/piles/batch", &piles).await.answer()[0]["error"]["field"], "rule");
    assert_eq!(client.post("/stones/batch?rule=normal", "1 1\n1\n").await.text(), "1\n");
    assert_eq!(client.post("/stones/batch?rules=normal", "[]").await.problem(400, "invalid_input")["field"], "rules");
}

#[tokio::test]
async fn the_querys_moves_are_added_to_every_game() {
    let client = Client::new(&[]);
    let moves_of =
        |answers: Value, field| -> Value { answers.as_array().unwrap().iter().map(|a| a[field].clone()).collect() };
    let stones = client.post("/stones/batch?moves=1..3&rule=normal", r#"[4, "5", {"n":6}, {"n":6,"moves":[4]}]"#).await;
    assert_eq!(moves_of(stones.answer(), "winning_moves"), json!([[], [1], [2], [1]]));
    let products = client.post("/multiplication/analysis/batch?moves=2", r#"[99, {"n":99,"moves":"3..4"}]"#).await;
    assert_eq!(moves_of(products.answer(), "option_count"), json!(["1", "3"]));
    assert_eq!(client.post("/stones/batch", "[4]").await.answer()[0]["error"]["field"], "moves");
    assert_eq!(client.post("/stones/batch?moves=0", "[4]").await.problem(400, "invalid_input")["field"], "moves[0]");
}

#[tokio::test]
async fn the_query_says_how_a_file_is_set_out_and_an_array_refuses_that() {
    let client = Client::new(&[]);
    let stones = "/stones/batch?rule=normal&counted=true&layout=k+piles&moves=1..&words=first,second";
    assert_eq!(client.post(stones, "2\n3\n1 2 3\n2\n4 5\n").await.text(), "second\nfirst\n");
    let products = "/multiplication/batch?counted=true&moves=2..3&words=A,B";
    assert_eq!(client.post(products, "2\n3\n4\n").await.text(), "A\nB\n");
    for (field, value) in [("layout", "n"), ("counted", "true"), ("words", "A,B"), ("until", "0"), ("join", "")] {
        let reply = client.post(&format!("/stones/batch?moves=1&{field}={value}"), "[4]").await;
        assert_eq!(reply.problem(400, "invalid_input")["field"], field);
    }
}

#[tokio::test]
async fn bad_and_hard_items_cost_the_easy_ones_nothing() {
    let easy = r#"{"n":17,"moves":[1,3,4]}"#;
    let hard = format!(r#"{{"n":1e30,"moves":[{ENDLESS_LIST}]}}"#);
    let body = format!(r#"[{hard},{easy},{{"n":-1,"moves":[1]}},{hard},17,{{"n":1e30,"moves":"squares"}},{easy}]"#);
    let answers = Client::new(&["--time-limit=1"]).post("/stones/batch", body).await.answer();
    let expected = ["too_hard", "second", "invalid_input", "too_hard", "invalid_input", "too_hard", "second"];
    assert_eq!(summary(&answers), expected);
    assert_eq!([0, 3, 5].map(|index| &answers[index]["error"]["reason"]), ["time", "time", "memory"]);
    assert!([0, 3].iter().all(|&index| detail(&answers[index]["error"]).contains("found no period")));
}

#[tokio::test]
async fn a_judges_file_gives_the_judges_output() {
    let reply = Client::new(&[]).post("/multiplication/batch", "162\n\n17\r\n34012226").await;
    assert_eq!(reply.text(), "Stan wins.\nOllie wins.\nStan wins.\n");
    assert_eq!(reply.header("content-type"), Some("text/plain; charset=utf-8"));
}

#[tokio::test]
async fn a_judges_output_may_be_empty_but_not_past_the_limit_on_an_answer() {
    let client = Client::new(&["--time-limit=600"]);
    let reply = client.post("/stones/batch?until=0&rule=normal", "0\nnot read").await;
    assert_eq!((reply.status, reply.text()), (200, ""));
    let path = format!("/stones/batch?moves=1..&rule=normal&second=&first={}", "%7Bmove%7D".repeat(30));
    assert_eq!(client.post(&path, "1e99\n".repeat(12_000)).await.problem(422, "too_hard")["reason"], "size");
}

#[tokio::test]
async fn a_judges_file_fails_whole_and_names_the_line() {
    let client = Client::new(&["--time-limit=0.05"]);
    assert_eq!(client.post("/multiplication/batch", "162\n\nx\n").await.problem(400, "invalid_input")["line"], 3);
    let hard = format!("1 1\n1\n1e30 26\n{}\n", ENDLESS_LIST.replace(',', " "));
    assert_eq!(client.post("/stones/batch", hard).await.problem(422, "too_hard")["line"], 3);
}

#[tokio::test]
async fn a_file_that_curl_stripped_of_line_breaks_is_refused() {
    let client = Client::new(&[]);
    let form = [("content-type", "application/x-www-form-urlencoded")];
    let problem =
        client.send("POST", "/multiplication/batch", &form, "1621734012226").await.problem(400, "invalid_input");
    assert!(detail(&problem).contains("--data-binary"));
    assert_eq!(client.send("POST", "/multiplication/batch", &form, "17\n").await.text(), "Ollie wins.\n");
    assert_eq!(summary(&client.send("POST", "/multiplication/batch", &form, "[17]").await.answer()), ["second"]);
}

#[tokio::test]
async fn what_is_no_batch_is_refused_with_the_array_form() {
    let client = Client::new(&[]);
    for (path, body) in [("stones", ""), ("stones", " \n"), ("multiplication", r#"{"n":2}"#), ("stones/piles", "1 2\n")]
    {
        let problem = client.post(&format!("/{path}/batch"), body).await.problem(400, "invalid_input");
        assert!(detail(&problem).contains("[{"), "{problem}");
    }
    assert_eq!(client.post("/stones/batch", "[\n{}\n{}]").await.problem(400, "invalid_input")["line"], 3);
}

#[tokio::test]
async fn a_batch_is_limited_in_items_and_in_the_size_of_its_answer() {
    let client = Client::new(&["--time-limit=600"]);
    assert_eq!(client.post("/multiplication/batch", "2\n".repeat(100_000)).await.text().lines().count(), 100_000);
    client.post("/multiplication/batch", "2\n".repeat(100_001)).await.problem(413, "too_large");
    assert_eq!(summary(&client.post("/multiplication/batch", json!(vec![2; 100_000])).await.answer()).len(), 100_000);
    client.post("/multiplication/batch", json!(vec![2; 100_001])).await.problem(413, "too_large");
    let problem = client.post("/multiplication/batch", json!(vec!["1e400"; 100_000])).await.problem(422, "too_hard");
    assert_eq!(problem["reason"], "size");
}

#[tokio::test]
async fn an_item_whose_own_answer_is_too_large_fails_in_its_place() {
    let easy = json!({"piles": [1, 2], "moves": "1.."});
    let wide = json!({"piles": vec![99_999; 25], "moves": "50000..100000"});
    let answers = Client::new(&["--time-limit=600"])
        .post("/stones/piles/batch?rule=normal", json!([easy, wide, easy]))
        .await
        .answer();
    assert_eq!(summary(&answers), ["first", "too_hard", "first"]);
    assert_eq!(answers[1]["error"]["reason"], "size");
}

#[tokio::test]
async fn items_about_one_game_share_one_search_in_either_form_with_no_cache_at_all() {
    let array = json!((0..300).map(|more| format!("1{more:030}")).collect::<Vec<_>>()).to_string();
    let file: String = (0..300).map(|more| format!("1{more:030}\n")).collect();
    for body in [array, file] {
        let client = Client::new(&["--time-limit=600", "--cache-size=0", "--metrics"]);
        let reply = client.post("/stones/batch?moves=13,24,42,53,66&rule=normal", body).await;
        assert!(reply.status == 200 && !reply.text().contains("error"), "{}", reply.text());
        let metrics = client.get("/metrics").await;
        let hits = metrics.text().lines().find_map(|line| line.strip_prefix("perfect_play_cache_hits_total "));
        assert!(hits.unwrap().parse::<u32>().unwrap() >= 299, "{hits:?}");
    }
}
