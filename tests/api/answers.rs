use std::io::Read;

use serde_json::json;

use crate::Client;

#[tokio::test]
async fn get_and_post_give_the_same_bytes() {
    let client = Client::new(&[]);
    for (path, query, body, answer) in [
        (
            "/multiplication",
            "n=162&p=2&moves=9,2&moves=3&rule=misere",
            r#"{"n":162,"p":"2","moves":[2,3,9,9],"rule":"misere"}"#,
            r#"{"n":"162","p":"2","rule":"misere","winner":"first","verdict":null,"winning_moves":[2,9],"best_move":2}"#,
        ),
        (
            "/multiplication/table",
            "n=17",
            r#"{"n":17,"moves":null,"rule":null}"#,
            r#"{"n":"17","rule":"normal","bands":[{"from":"1","to":"1","outcome":"L"},{"from":"2","to":"16","outcome":"W"}]}"#,
        ),
        (
            "/stones",
            "n=17&moves=1&moves=3&moves=4",
            r#"{"n":17,"moves":[4,3,1]}"#,
            r#"{"n":"17","rule":"last_stone_loses","winner":"second","verdict":"2","winning_moves":[],"best_move":1}"#,
        ),
        (
            "/stones/piles",
            "piles=1,1&moves=1,2&rule=misere",
            r#"{"piles":[1,"1"],"moves":[1,2],"rule":"Misère"}"#,
            r#"{"rule":"misere","winner":"first","winning_moves":[{"pile_index":0,"take":1},{"pile_index":1,"take":1}],"best_move":{"pile_index":0,"take":1},"nim_values":[1,1],"nim_sum":0}"#,
        ),
        (
            "/stones/table",
            "moves=1,3,4&rule=normal&from=7e30&count=4&include_nim_values=True",
            r#"{"moves":[1,3,4],"rule":"normal","from":7e30,"count":4,"include_nim_values":true}"#,
            r#"{"from":"7000000000000000000000000000000","rule":"normal","outcomes":"LWLW","nim_values":[0,1,0,1]}"#,
        ),
        (
            "/stones/period",
            "moves=1,3,4&rule=misere&include_nim_values=true",
            r#"{"moves":[1,3,4],"rule":"misere","include_nim_values":true}"#,
            r#"{"rule":"misere","outcome_period":{"preperiod":0,"period":7},"nim_period":{"preperiod":0,"period":7}}"#,
        ),
    ] {
        let got = client.get(&format!("{path}?{query}")).await;
        let posted = client.post(path, body).await;
        assert_eq!((got.text(), posted.text()), (answer, answer));
        assert_eq!((got.header("cache-control"), posted.header("cache-control")), (Some("max-age=86400"), None));
    }
}

#[tokio::test]
async fn a_finished_game_has_a_winner_and_no_move() {
    let client = Client::new(&[]);
    for (path, winner) in [
        ("/multiplication?n=10&p=10", "second"),
        ("/multiplication?n=10&p=1e30&rule=misere", "first"),
        ("/stones?n=0&moves=1", "first"),
        ("/stones?n=1&moves=2", "second"),
        ("/stones/piles?piles=0,1&moves=2&rule=normal", "second"),
    ] {
        let answer = client.get(path).await.answer();
        assert_eq!(
            [&answer["winner"], &answer["winning_moves"], &answer["best_move"]],
            [&json!(winner), &json!([]), &json!(null)]
        );
    }
}

#[tokio::test]
async fn a_long_json_number_is_not_rounded() {
    let client = Client::new(&[]);
    for (n, verdict) in [(18u128.pow(25), "Ollie wins."), (18u128.pow(25) + 1, "Stan wins.")] {
        let answer = client.post("/multiplication", format!(r#"{{"n":{n}}}"#)).await.answer();
        assert_eq!((&answer["n"], &answer["verdict"]), (&json!(n.to_string()), &json!(verdict)));
    }
    assert_eq!(client.get("/multiplication?n=1e+18").await.answer()["n"], "1000000000000000000");
}

#[tokio::test]
async fn a_full_width_comma_separates_the_items_of_a_list() {
    let answer = Client::new(&[]).get("/stones/piles?piles=007%EF%BC%8C500&moves=1,2&rule=normal").await.answer();
    assert_eq!(answer["nim_values"], json!([1, 2]));
}

#[tokio::test]
async fn json_is_read_however_it_was_saved_or_labelled() {
    let client = Client::new(&[]);
    let text = "\u{feff}{\"n\":\u{a0}17,\r\n\t\"moves\":[1,3,4]}\r\n\x1a";
    let wide = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    for body in [text.into(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)] {
        let reply =
            client.send("POST", "/stones", &[("content-type", "application/x-www-form-urlencoded")], body).await;
        assert_eq!(reply.answer()["verdict"], "2");
    }
}

#[tokio::test]
async fn the_largest_sizes_are_answered_inside_the_default_memory() {
    let client = Client::new(&["--time-limit=600"]);
    assert_eq!(client.get("/stones?n=10^1000&moves=13,24,42,53,66").await.answer()["winning_moves"], json!([66]));
    // 10^6 is −1 modulo the period 1,000,001, so 10^18 − 1 is 999,999 in it: odd, and a win.
    assert_eq!(client.get("/stones?n=1e18&moves=1,1000000").await.answer()["verdict"], "1");
    assert_eq!(client.get("/multiplication?n=18^7966").await.answer()["verdict"], "Ollie wins.");
}

#[tokio::test]
async fn a_large_answer_is_compressed_for_clients_that_accept_it() {
    let client = Client::new(&[]);
    let path = "/stones/table?moves=1,3,4&rule=normal&count=100000";
    let plain = client.send("GET", path, &[("accept-encoding", "br, gzip;q=0")], "").await;
    assert_eq!((plain.header("content-encoding"), plain.header("vary")), (None, Some("accept-encoding")));
    let packed = client.send("GET", path, &[("accept-encoding", "br, GZIP;q=0.5")], "").await;
    assert_eq!((packed.header("content-encoding"), packed.header("vary")), (Some("gzip"), Some("accept-encoding")));
    for (accepted, coding) in
        [("*", Some("gzip")), ("*;q=0", None), ("*, gzip;q=0", None), ("gzip, *;q=0", Some("gzip"))]
    {
        let reply = client.send("GET", path, &[("accept-encoding", accepted)], "").await;
        assert_eq!(reply.header("content-encoding"), coding, "{accepted}");
    }
    let mut text = String::new();
    flate2::read::GzDecoder::new(&packed.body[..]).read_to_string(&mut text).unwrap();
    assert!(text == plain.text() && packed.body.len() < text.len() / 10);
}
