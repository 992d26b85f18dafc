//! The two analysis routes. The solver's tests check distances against a game tree; these check what is sent.

use futures_util::FutureExt;
use serde_json::{Value, json};

use crate::{Client, ENDLESS_LIST, detail};

#[tokio::test]
async fn the_fastest_win_comes_first() {
    let reply = Client::new(&[]).get("/stones/analysis?n=9&moves=1,4,9&rule=normal").await;
    let option =
        |take, left, winner, distance| json!({"move": take, "position": left, "winner": winner, "distance": distance});
    let expected = json!({
        "n": "9", "rule": "normal", "winner": "first", "game_over": false, "distance": "1", "option_count": "3",
        "options": [option("9", "0", "first", "1"), option("4", "5", "first", "3"), option("1", "8", "second", "6")],
        "line": ["9"],
    });
    assert_eq!(reply.text(), expected.to_string());
}

#[tokio::test]
async fn the_lists_are_cut_but_the_counts_are_not() {
    let client = Client::new(&[]);
    let lengths = |answer: &Value| ["options", "line"].map(|list| answer[list].as_array().unwrap().len());
    for (limits, expected) in [("", [3, 20]), ("&max_options=0&max_line=0", [0, 0]), ("&max_line=100000", [3, 34])] {
        let answer = client.get(&format!("/stones/analysis?n=100&moves=1,3,5&rule=normal{limits}")).await.answer();
        assert_eq!(
            (lengths(&answer), &answer["distance"], &answer["option_count"]),
            (expected, &json!("34"), &json!("3"))
        );
        assert_eq!(answer["game_over"], false);
    }
}

#[tokio::test]
async fn a_finished_game_has_no_distance_and_no_options() {
    let client = Client::new(&[]);
    for (path, winner) in [("/stones/analysis?n=0&moves=1", "first"), ("/multiplication/analysis?n=10&p=10", "second")]
    {
        let answer = client.get(path).await.answer();
        let found = ["winner", "game_over", "distance", "options", "line"].map(|field| answer[field].clone());
        assert_eq!(json!(found), json!([winner, true, "0", [], []]));
    }
}

#[tokio::test]
async fn ten_thousand_digits_fit_the_default_memory() {
    let client = Client::new(&["--time-limit=600"]);
    for moves in ["1,3,4", "1..1000", "13,24,42,53,66"] {
        let query = format!("?n=10^9999&moves={moves}&rule=normal");
        let analysis = client.get(&format!("/stones/analysis{query}")).await.answer();
        assert_eq!(analysis["winner"], client.get(&format!("/stones{query}")).await.answer()["winner"]);
        assert!(analysis["distance"].as_str().unwrap().len() > 9990);
    }
    assert_eq!(client.get("/multiplication/analysis?n=18^7000").await.answer()["distance"], "14000");
}

/// A request that went to another thread would not be ready at its first poll.
#[tokio::test]
async fn a_judges_game_is_analysed_without_a_worker() {
    let client = Client::new(&[]);
    let mut random = fastrand::Rng::with_seed(1087);
    for largest in [60, 1000, 10_000] {
        let moves: Vec<String> = random.choose_multiple(1..=largest, 50).iter().map(u32::to_string).collect();
        for n in [10_000, 9_000, 17] {
            let path = format!("/stones/analysis?n={n}&moves={}", moves.join(","));
            let reply = client.get(&path).now_or_never().unwrap_or_else(|| panic!("{path} had to wait"));
            assert_eq!(reply.answer()["n"], n.to_string());
        }
    }
}

#[tokio::test]
async fn a_distance_out_of_reach_points_to_the_plain_route() {
    let client = Client::new(&["--time-limit=0.1"]);
    for moves in [ENDLESS_LIST, "squares"] {
        let problem = client.get(&format!("/stones/analysis?n=1e30&moves={moves}")).await.problem(422, "too_hard");
        assert_eq!(
            detail(&problem).matches("may still be answered; for the winner alone, use /stones").count(),
            1,
            "{problem}"
        );
    }
}
