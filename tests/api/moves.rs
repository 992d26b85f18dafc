//! Ranges, families and lists as people write them, and the questions that came with them.

use serde_json::{Value, json};

use crate::{Client, detail, encoded};

#[tokio::test]
async fn piles_joined_by_underscores_are_refused_with_both_readings() {
    let reply = Client::new(&[]).get("/stones/piles?piles=1_3_5_7&moves=1..&rule=normal").await;
    let problem = reply.problem(400, "invalid_input");
    assert!(detail(&problem).contains("1357") && detail(&problem).contains("1 3 5 7"), "{problem}");
}

#[tokio::test]
async fn moves_with_grouped_thousands_are_refused_with_both_readings() {
    let path = format!("/stones?n=10000&rule=normal&moves={}", encoded("500, 1,500, 2,500"));
    let problem = Client::new(&[]).get(&path).await.problem(400, "invalid_input");
    assert!(detail(&problem).contains("1500") && detail(&problem).contains("1 500"), "{problem}");
}

#[tokio::test]
async fn every_spelling_of_a_list_is_the_plain_list() {
    let client = Client::new(&[]);
    let table = |moves: Value| json!({"moves": moves, "rule": "normal", "include_nim_values": true});
    for (spelled, plain) in [
        ("{1,3,5,7}", vec![1, 3, 5, 7]),
        ("1 3 4", vec![1, 3, 4]),
        ("[1, 3, 4]", vec![1, 3, 4]),
        ("1,3,4", vec![1, 3, 4]),
        ("1-3", vec![1, 2, 3]),
        ("{1,2,...,10}", (1..=10).collect()),
        ("Squares", (1..=10).map(|k| k * k).collect()),
    ] {
        let expected = client.post("/stones/table", table(json!(plain))).await.answer();
        let query = format!("/stones/table?rule=normal&include_nim_values=true&moves={}", encoded(spelled));
        assert_eq!(client.get(&query).await.answer(), expected, "{spelled}");
        assert_eq!(client.post("/stones/table", table(json!(spelled))).await.answer(), expected, "{spelled}");
    }
    assert_eq!(client.post("/stones", r#"{"n":7,"moves":7,"rule":"normal"}"#).await.answer()["best_move"], 7);
}

#[tokio::test]
async fn nim_is_an_open_range() {
    let answer = Client::new(&[]).get("/stones/piles?piles=2+1&moves=1..&rule=normal").await.answer();
    assert_eq!(
        (&answer["winner"], &answer["winning_moves"]),
        (&json!("first"), &json!([{"pile_index": 0, "take": 1}]))
    );
}

#[tokio::test]
async fn many_piles_with_a_wide_range_follow_the_formula() {
    let least = 300_000_000;
    let most = 900_000_000;
    let mut random = fastrand::Rng::with_seed(297);
    let piles: Vec<u64> = (0..200_000).map(|_| random.u64(1..=1_000_000_000)).collect();
    let values: Vec<u64> = piles.iter().map(|pile| pile % (least + most) / least).collect();
    let sum = values.iter().fold(0, |sum, value| sum ^ value);
    let question = json!({"piles": piles, "moves": ["3e8..9e8"], "rule": "normal", "max_winning_moves": 0});
    let answer = Client::new(&["--time-limit=600"]).post("/stones/piles", question).await.answer();
    assert!(answer["nim_values"] == json!(values));
    assert_eq!((&answer["nim_sum"], answer["winner"] == "first"), (&json!(sum), sum > 0));
}

#[tokio::test]
async fn a_million_piles_of_nim_fit_the_default_limits_with_all_their_winning_moves() {
    let mut random = fastrand::Rng::with_seed(1730);
    let piles: Vec<u64> = (0..1_000_000).map(|_| random.u64(1..=1_000_000_000)).collect();
    let sum = piles.iter().fold(0, |sum, pile| sum ^ pile);
    let winning = piles.iter().filter(|&pile| pile ^ sum < *pile).count();
    let question = json!({"piles": piles, "moves": "1..", "rule": "normal"});
    let answer = Client::new(&["--time-limit=600"]).post("/stones/piles", question).await.answer();
    assert_eq!((&answer["nim_sum"], answer["winning_moves"].as_array().unwrap().len()), (&json!(sum), winning));
}

#[tokio::test]
async fn the_winner_needs_no_list_of_winning_moves() {
    let question = json!({
        "piles": vec![99_999; 25], "moves": "50000..100000", "rule": "normal",
        "max_winning_moves": 0, "include_winning_move_count": true,
    });
    let answer = Client::new(&[]).post("/stones/piles", question).await.answer();
    // Each pile has the value 1, and each of its 50,000 moves leaves the value 0.
    let expected = [json!("first"), json!([]), json!("1250000"), json!(50_000)];
    let found =
        [&answer["winner"], &answer["winning_moves"], &answer["winning_move_count"], &answer["best_move"]["take"]];
    assert_eq!(found, expected.each_ref());
}

#[tokio::test]
async fn a_list_too_long_to_send_names_the_field_that_shortens_it() {
    let client = Client::new(&["--time-limit=600"]);
    // The first list is too long to find, and the second only too long to send.
    for path in ["/stones?n=9e8&moves=3e8..9e8&rule=normal", "/stones?n=9e15&moves=2e6..9e15&rule=normal"] {
        let problem = client.get(path).await.problem(422, "too_hard");
        assert!(problem["reason"] == "size" && detail(&problem).contains("max_winning_moves"), "{problem}");
    }
    let answers = client.post("/stones/batch?moves=3e8..9e8&rule=normal", "[9e8, 3e8]").await.answer();
    assert_eq!((&answers[0]["error"]["reason"], &answers[1]["winner"]), (&json!("size"), &json!("first")));
}

#[tokio::test]
async fn the_least_winning_power_of_two_is_found_at_any_size() {
    let path = "/stones?n=10^250&moves=powers_of_2&rule=normal&max_winning_moves=1";
    assert_eq!(Client::new(&[]).get(path).await.answer()["winning_moves"], json!([1]));
}

#[tokio::test]
async fn losing_piles_are_counted_up_to_a_billion() {
    let client = Client::new(&[]);
    // The last count is from the system tests of TopCoder SRM 330.
    for (moves, count) in [("1,2", "333333333"), ("22", "500000005"), ("2,6,7,11,12,16,18", "203821657")] {
        let answer = client.get(&format!("/stones/losing?moves={moves}&rule=normal&from=1&to=1e9")).await.answer();
        assert_eq!((&answer["count"], answer["piles"].as_array().unwrap().len()), (&json!(count), 100));
    }
    let backward = client.get("/stones/losing?moves=1&rule=normal&from=5&to=4").await;
    assert_eq!(backward.problem(400, "invalid_input")["field"], "to");
}

#[tokio::test]
async fn an_integer_that_javascript_would_round_is_a_string() {
    let client = Client::new(&[]);
    for (pile, sent) in [
        ("9007199254740991", json!(9_007_199_254_740_991u64)),
        ("9007199254740992", json!("9007199254740992")),
        ("1000000000000000000000000000001", json!("1000000000000000000000000000001")),
    ] {
        let ask = async |path: String| client.get(&format!("{path}&moves=1..&rule=normal")).await.answer();
        let one = ask(format!("/stones?n={pile}")).await;
        let several = ask(format!("/stones/piles?piles={pile}")).await;
        let table = ask(format!("/stones/table?from={pile}&count=1&include_nim_values=true")).await;
        let largest_move = pile[..16].parse::<u64>().unwrap() - 1;
        let period = client.get(&format!("/stones/period?moves=1..{largest_move}&rule=normal")).await.answer();
        for found in [
            &one["winning_moves"][0],
            &one["best_move"],
            &several["best_move"]["take"],
            &several["nim_values"][0],
            &several["nim_sum"],
            &table["nim_values"][0],
        ] {
            assert_eq!(found, &sent);
        }
        assert!(pile.len() > 16 || period["outcome_period"]["period"] == sent, "{period}");
    }
}

#[tokio::test]
async fn legal_moves_say_whether_they_are_all_there() {
    let client = Client::new(&[]);
    let ranges = json!([{"from": "1", "to": "2"}, {"from": "4", "to": format!("1{}", "0".repeat(30))}]);
    for (max_ranges, complete) in [(2, true), (1, false), (0, false)] {
        let answer = client.get(&format!("/stones/moves?n=1e30&moves=1..2,4..&max_ranges={max_ranges}")).await.answer();
        let expected = json!(ranges.as_array().unwrap()[..max_ranges]);
        assert_eq!((&answer["ranges"], &answer["complete"]), (&expected, &json!(complete)));
    }
}

#[tokio::test]
async fn pages_of_bands_join_up_to_the_whole_table() {
    let client = Client::new(&[]);
    let mut bands = Vec::new();
    let mut from = 1;
    while from < 1_000_000_000 {
        let page = client.get(&format!("/multiplication/table?n=1e9&from={from}&max_bands=4")).await.answer();
        assert!(page["bands"].as_array().unwrap().len() <= 4);
        bands.extend(page["bands"].as_array().unwrap().iter().cloned());
        from = bands.last().unwrap()["to"].as_str().unwrap().parse::<u64>().unwrap() + 1;
    }
    assert!(bands.len() > 8);
    assert_eq!(json!(bands), client.get("/multiplication/table?n=1e9").await.answer()["bands"]);

    let mut to = "1e30".to_owned();
    for expected in bands.rchunks(4) {
        let page = client.get(&format!("/multiplication/table?n=1e9&to={to}&max_bands=4")).await.answer();
        assert_eq!(page["bands"], json!(expected));
        to = (expected[0]["from"].as_str().unwrap().parse::<u64>().unwrap() - 1).to_string();
    }
    assert_eq!(client.get("/multiplication/table?n=99&from=9&to=8").await.problem(400, "invalid_input")["field"], "to");
}

#[tokio::test]
async fn moves_with_no_end_are_refused_where_they_cannot_work() {
    let client = Client::new(&[]);
    client.get("/stones/period?moves=squares&rule=normal").await.problem(422, "unsupported");
    client.get("/stones?n=1e18&moves=primes").await.problem(422, "too_hard");
    assert_eq!(client.get("/multiplication?n=99&moves=2..").await.problem(400, "invalid_input")["field"], "moves[0]");
}
