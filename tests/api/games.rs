//! Strategies, positions, splitting games and races, as they are asked and answered over HTTP.

use serde_json::json;

use crate::{Client, detail, encoded};

#[tokio::test]
async fn one_front_end_plays_every_game_of_piles_to_the_end() {
    let client = Client::new(&[]);
    for (path, mut question) in [
        ("/stones/piles/analysis", json!({"piles": [3, 5, 7], "moves": "1..", "rule": "misere"})),
        ("/splitting", json!({"piles": [9, 4], "game": 0.137})),
        ("/splitting", json!({"piles": [11], "moves": "1..2", "rule": "misere"})),
        ("/race", json!({"piles": [7, 4], "target": 77, "moves": ["+1", "*2"]})),
        ("/race", json!({"piles": [90], "target": 3, "moves": [-1, "/3"], "division": "up"})),
    ] {
        question["include_distance"] = json!(true);
        let mut answer = client.post(path, &question).await.answer();
        for moves_left in (0..answer["distance"].as_str().unwrap().parse::<u32>().unwrap()).rev() {
            let best = &answer["options"][0];
            let winner = answer["winner"].clone();
            let index = best["pile_index"].as_u64().unwrap() as usize;
            question["piles"].as_array_mut().unwrap().splice(index..=index, best["leaves"].as_array().unwrap().clone());
            answer = client.post(path, &question).await.answer();
            assert_eq!(
                (&answer["distance"], &answer["game_over"]),
                (&json!(moves_left.to_string()), &json!(moves_left == 0))
            );
            assert_ne!(answer["winner"], winner, "{question}");
        }
    }
}

#[tokio::test]
async fn a_strategy_with_no_proof_names_the_table() {
    let client = Client::new(&[]);
    for (query, table) in [
        ("/stones/strategy?moves=squares&rule=normal", "/stones/table"),
        ("/splitting/strategy?game=grundy", "/splitting/table"),
    ] {
        assert!(detail(&client.get(query).await.problem(422, "unsupported")).contains(table));
    }
    client.get("/splitting/strategy?game=kayles&rule=misere").await.problem(422, "unsupported");
}

#[tokio::test]
async fn a_splitting_game_is_read_in_every_spelling() {
    let client = Client::new(&[]);
    let table = async |game: &str| {
        client.get(&format!("/splitting/table?include_nim_values=true&game={}", encoded(game))).await.answer()
    };
    for (spelled, plain) in [
        ("Kayles", ".770"),
        ("Dawson’s Chess", "0.137"),
        ("dawson-kayles", "0.07"),
        ("officers", "0.6"),
        ("Grundy's game", "grundy"),
    ] {
        assert_eq!(table(spelled).await, table(plain).await, "{spelled}");
    }
    assert_eq!(client.get("/splitting/table?include_nim_values=true&moves=1,2").await.answer(), table("0.77").await);
    assert_eq!(client.get("/splitting?game=kayles&piles=").await.answer()["game_over"], true);
}

#[tokio::test]
async fn a_bad_splitting_game_is_told_what_would_work() {
    let client = Client::new(&[]);
    for (fields, advice) in [
        ("game=0.78", "'8' as digit 2, which must be from 0 to 7: digit t after the point is the sum of"),
        ("game=77", "has no point"),
        ("game=1.7", "must have 0 before its point"),
        ("game=0.00", "allows no move"),
        ("game=kayls", "kayles, dawsons_chess, dawsons_kayles, officers, grundy, lasker"),
        ("game=treblecross", "the pile n + 2 of the game 0.007"),
        ("game=0.77&moves=1", "give one of the two"),
        ("moves=1..", "no family or open range"),
    ] {
        let problem = client.get(&format!("/splitting?piles=5&{fields}")).await.problem(400, "invalid_input");
        assert!(detail(&problem).contains(advice), "{problem}");
    }
    for fields in [format!("game=0.{}", "7".repeat(1001)), "moves=100001".into()] {
        client.get(&format!("/splitting?piles=5&{fields}")).await.problem(400, "limit_exceeded");
    }
}

#[tokio::test]
async fn a_batchs_game_serves_the_items_that_name_none() {
    let items = json!([{"piles": [7]}, {"piles": [7], "game": "kayles"}, {"piles": [7], "moves": [8]}]);
    let answers = Client::new(&[]).post("/splitting/batch?game=grundy", items).await.answer();
    assert_eq!([0, 1, 2].map(|item| &answers[item]["option_count"]), ["3", "7", "0"]);
}

#[tokio::test]
async fn the_moves_of_a_race_survive_a_query() {
    let client = Client::new(&[]);
    let moves = async |query: &str, start: &str| {
        let answer = client.get(&format!("/race?{start}&moves={query}")).await.answer();
        answer["options"]
            .as_array()
            .unwrap()
            .iter()
            .map(|option| option["move"].as_str().unwrap())
            .collect::<Vec<_>>()
            .join(" ")
    };
    for spelled in
        ["*2,+1,+2", "1-2,x2", "%2B1..2;*2..2", "1&moves=2&moves=*2", &encoded("{ + 1, +2, × 2 }"), "1,2,2,X2"]
    {
        assert_eq!(moves(spelled, "piles=50&target=51").await, "+1 +2 *2", "{spelled}");
    }
    assert_eq!(moves(&encoded("÷2, −1..2"), "piles=4&target=3").await, "-1 -2 /2");
}

#[tokio::test]
async fn a_move_of_a_race_with_two_readings_is_refused_with_a_correct_list() {
    let client = Client::new(&[]);
    let ask = async |moves: &str| client.get(&format!("/race?piles=3&target=50&moves={moves}")).await;
    for formula in ["*2+1", "*2%2B1", "2x%2B1", "-1-5", "*2-9", "1+2", "2*3", "+1%20-2", "%2B1-2"] {
        assert!(
            detail(&ask(formula).await.problem(400, "invalid_input")).contains("put a comma between moves"),
            "{formula}"
        );
    }
    for other in ["*1", "0", "/1", "*", "1..", "squares", "5..2", "1,,2", "--1", ""] {
        assert!(detail(&ask(other).await.problem(400, "invalid_input")).contains("+1,+3..5,*2"), "{other}");
    }
    for grouped in ["1,000", "1..1,500"] {
        assert!(detail(&ask(grouped).await.problem(400, "invalid_input")).contains("thousands"));
    }
    for too_much in ["4294967296", "1..60000,*2..60000"] {
        ask(too_much).await.problem(400, "limit_exceeded");
    }
    ask("1,/2").await.problem(422, "unsupported");
    assert!(
        detail(&client.get("/race?piles=100&target=0&moves=1..10").await.problem(400, "invalid_input"))
            .contains("-1..10")
    );
}

#[tokio::test]
async fn a_position_gives_its_plan_and_its_nim_values_when_asked() {
    let client = Client::new(&[]);
    let race = client.get("/race?piles=7,31&target=77&moves=1,*2&max_options=0&max_plan_lines=1").await.answer();
    let line = json!([
        {"move": "*2", "piles": ["14", "31"]}, {"move": "+1", "piles": ["15", "31"]}, {"move": "*2", "piles": ["15", "62"]},
    ]);
    assert_eq!((&race["plan"], &race["distance"]), (&json!({"lines": [line], "complete": false}), &json!("3")));
    let kayles = client.get("/splitting?piles=3,5&game=kayles&rule=misere&include_nim_values=true").await.answer();
    assert_eq!(
        (&kayles["nim_values"], &kayles["nim_sum"], kayles.get("plan")),
        (&json!(["3", "4"]), &json!("7"), None)
    );
    client.get("/race?piles=1&target=9&moves=1&include_nim_values=true").await.problem(400, "invalid_input");
}

#[tokio::test]
async fn a_table_answers_the_question_about_a_poor_first_move() {
    let client = Client::new(&[]);
    let query = "target=77&moves=1,*2&other_piles=7&from=1&to=69&include_quickest_loss=true";
    let table = client.get(&format!("/race/table?{query}")).await.answer();
    let first = table["quickest_losses"].as_array().unwrap().iter().position(|loss| loss == "2");
    assert_eq!((first.map(|index| index + 1), table.get("distances")), (Some(18), None));
    for (span, status) in
        [("to=5&count=6", "invalid_input"), ("from=6&to=5", "invalid_input"), ("to=1e6", "limit_exceeded")]
    {
        let refused = client.get(&format!("/stones/table?moves=1&rule=normal&{span}")).await;
        assert_eq!(refused.problem(400, status)["field"], "to");
    }
    let misere = client.get("/splitting/losing?game=kayles&rule=misere&to=12").await.answer();
    assert_eq!(misere["piles"], json!(["1", "4", "9", "12"]));
}

#[tokio::test]
async fn a_batch_of_races_may_share_its_target_ceiling_and_division() {
    let client = Client::new(&[]);
    for (query, items, winners) in [
        ("moves=1..10&target=100", json!([{"piles": [1]}, {"piles": [1], "target": 101}]), ["second", "first"]),
        ("moves=3&target=4&ceiling=5", json!([{"piles": [3]}, {"piles": [3], "ceiling": 6}]), ["second", "first"]),
        (
            "moves=/2&target=1&division=up",
            json!([{"piles": [3]}, {"piles": [3], "division": "down"}]),
            ["second", "first"],
        ),
    ] {
        let answers = client.post(&format!("/race/batch?{query}"), items).await.answer();
        assert_eq!([&answers[0]["winner"], &answers[1]["winner"]], winners, "{query}");
    }
}

#[tokio::test]
async fn what_has_two_readings_beside_another_field_is_refused() {
    let client = Client::new(&[]);
    for (question, advice) in [
        ("/stones/piles?piles=4,5&moves=1..3;1..5&rule=normal", "/custom"),
        ("/stones/piles/analysis?piles=4,5&moves=squares;cubes&rule=normal", "/custom"),
        ("/splitting?piles=4,5&moves=1,2;3", "/custom"),
        ("/race/table?other_piles=7&target=20&moves=+1,*2;+1,*3", "/custom, with names 'a, b'"),
        ("/race?piles=1,500&target=2,000&moves=*2", "the one number 1500"),
        ("/race?piles=1&moves=1&target=%3E33", "write target=34"),
        ("/race?piles=200&moves=-1&target=%3C117", "write target=116"),
        ("/race?piles=1&moves=1&target=43..72", "write target=43&ceiling=72"),
    ] {
        assert!(detail(&client.get(question).await.problem(400, "invalid_input")).contains(advice), "{question}");
    }
    client.get("/race?piles=1,500&target=2000&moves=+1;*2").await.answer();
    let items = json!([{"piles": [4]}, {"piles": [4, 5]}]);
    let answers = client.post("/stones/piles/batch?moves=1..3;5&rule=normal", items).await.answer();
    assert_eq!((&answers[0]["winner"], &answers[1]["error"]["field"]), (&json!("second"), &json!("moves")));
}
