//! Games that the user writes, as they are asked and answered over HTTP.

use serde_json::json;

use crate::{Client, detail};

#[tokio::test]
async fn piles_are_read_as_people_write_them() {
    let client = Client::new(&[]);
    for (game, piles, read) in [
        ("wythoff", json!("3,5"), json!(["(3,5)"])),
        ("wythoff", json!(" ( 3 , 5 ) "), json!(["(3,5)"])),
        ("wythoff", json!([3, 5]), json!(["(3,5)"])),
        ("wythoff", json!([[3, "5"], "(1,2)"]), json!(["(3,5)", "(1,2)"])),
        ("wythoff", json!("[[3,5], [1,2]]"), json!(["(3,5)", "(1,2)"])),
        ("wythoff", json!("(3,5) (1e1,2)"), json!(["(3,5)", "(10,2)"])),
        ("wythoff", json!([]), json!([])),
        ("euclid", json!("1,500"), json!(["(1,500)"])),
        ("fibonacci_nim", json!(20), json!(["(20,19)"])),
        ("fibonacci_nim", json!("(20,6),(6)"), json!(["(20,6)", "(6,5)"])),
    ] {
        assert_eq!(client.post("/custom", json!({"game": game, "piles": piles})).await.answer()["piles"], read);
    }
    assert_eq!(client.get("/custom?moves=n-1&piles=3,5&piles=7").await.answer()["piles"], json!(["3", "5", "7"]));
    for piles in ["3", "3,5,1,2", "(3,5,1)", "(3,5),1,2", "(3,5", "1,000", "((3,5))", "(3,-5)", "(3,)"] {
        let problem = client.get(&format!("/custom?game=wythoff&piles={piles}")).await.problem(400, "invalid_input");
        assert_eq!(problem["field"], "piles", "{piles}");
    }
    let problem = client.get("/custom?game=fibonacci_nim&piles=20,6").await.problem(400, "invalid_input");
    assert!(detail(&problem).contains("(n,most)"), "{problem}");
}

#[tokio::test]
async fn a_box_of_starts_runs_fastest_in_its_last_number() {
    let client = Client::new(&[]);
    let csv = client.get("/custom/table.csv?game=wythoff&from=1,1&to=(2,3)&include_nim_values=true").await;
    assert_eq!(
        csv.text(),
        "a,b,outcome,nim_value\r\n1,1,W,2\r\n1,2,L,0\r\n1,3,W,4\r\n2,1,L,0\r\n2,2,W,1\r\n2,3,W,5\r\n"
    );
    assert_eq!(
        client.post("/custom/losing", json!({"game": "fibonacci_nim", "from": [4], "to": 9})).await.answer(),
        json!({"from": "(4,3)", "to": "(9,8)", "rule": "normal", "count": "2", "piles": ["(5,4)", "(8,7)"]})
    );
}

#[tokio::test]
async fn each_refusal_names_the_field_at_fault() {
    let client = Client::new(&[]);
    for (question, code, field) in [
        ("?piles=9", "invalid_input", "moves"),
        ("?piles=9&moves=n+1", "invalid_input", "moves"),
        ("?piles=9&game=chess", "invalid_input", "game"),
        ("?piles=3,5&game=wythoff&ends_when=a", "invalid_input", "game"),
        ("?piles=9&moves=n-1&rule=last_stone_loses", "invalid_input", "rule"),
        ("?piles=9&moves=n-1&ends_when=1//(n-4)%3E1", "invalid_input", "ends_when"),
        ("?piles=9&names=n&names=most=n-10&moves=[]", "invalid_input", "names"),
        ("?piles=2^63&moves=n-1", "limit_exceeded", "piles"),
        ("?piles=(1,2^63)&game=wythoff", "limit_exceeded", "piles"),
        ("?piles=9&moves=n-9223372036854775808", "limit_exceeded", "moves"),
        ("/table?game=wythoff", "invalid_input", "to"),
        ("/table?game=wythoff&to=(1,2),(3,4)", "invalid_input", "to"),
        ("/table?game=wythoff&from=1&to=3,4", "invalid_input", "from"),
        ("/table?game=wythoff&from=1,5&to=3,4", "invalid_input", "to"),
        ("/table?game=fibonacci_nim&from=(1,1)&to=3", "invalid_input", "to"),
        ("/table?game=wythoff&to=1000,999", "limit_exceeded", "to"),
        ("/check?moves=n-1", "invalid_input", "loses_when"),
        ("/check?moves=n-1&loses_when=m", "invalid_input", "loses_when"),
        ("/check?moves=n-1&loses_when=n==1%20or%202", "invalid_input", "loses_when"),
        ("/check?game=wythoff&loses_when=a&from=1", "invalid_input", "from"),
        ("/strategy?moves=n/2", "invalid_input", "moves"),
    ] {
        assert_eq!(client.get(&format!("/custom{question}")).await.problem(400, code)["field"], field, "{question}");
    }
}

#[tokio::test]
async fn a_name_is_short_enough_to_quote_in_a_message() {
    let client = Client::new(&[]);
    let longest = "a".repeat(32);
    let too_long = "a".repeat(33);
    let slip = client.get(&format!("/custom?piles=9&names={longest}&moves=*2")).await.problem(400, "invalid_input");
    assert!(slip["detail"].as_str().unwrap().contains(&format!("`{longest}-3`")), "{slip}");
    for (rules, field) in
        [(format!("names={too_long}&moves=*2"), "names"), (format!("moves=0%20for%20{too_long}%20in%201..n"), "moves")]
    {
        assert_eq!(
            client.get(&format!("/custom?piles=9&{rules}")).await.problem(400, "limit_exceeded")["field"],
            field
        );
    }
}

#[tokio::test]
async fn a_batchs_game_is_only_for_items_that_give_no_part_of_one() {
    let items = json!([
        {"piles": "3,5"},
        {"piles": [4], "moves": ["n-2", "n-3"]},
        {"piles": "3,5", "game": "euclid"},
        {"piles": "3,5", "ends_when": "a == 3"},
    ]);
    for query in ["game=wythoff", "names=a,b&moves=(a-1,b),(a,b-1)"] {
        let answers = Client::new(&[]).post(&format!("/custom/batch?{query}"), &items).await.answer();
        let winners = [0, 1, 2].map(|index| answers[index]["winner"].as_str());
        assert_eq!(winners, [Some("second"), Some("first"), Some("first")], "{answers}");
        assert_eq!(answers[3]["error"]["field"], "moves", "{answers}");
    }
}

#[tokio::test]
async fn a_typed_move_is_checked_however_many_moves_its_pile_has() {
    let client = Client::new(&[]);
    let kayles = "[n-k-i, i] for k in 1..2 for i in 0..n-k";
    let splits = "[k, n-k] for k in 1..n-1";
    for (question, leaves) in [
        (json!({"game": "wythoff", "pile": "1e18,3", "leaves": "1e17,3"}), json!([["(100000000000000000,3)"]])),
        (json!({"game": "wythoff", "pile": "1e18,3", "leaves": [["1e17", 2]]}), json!([])),
        (json!({"game": "euclid", "pile": "1e18,3", "leaves": "7,3"}), json!([["(7,3)"]])),
        (json!({"game": "euclid", "pile": "1e18,3", "leaves": "8,3"}), json!([])),
        (json!({"game": "fibonacci_nim", "pile": "1e18", "leaves": "5"}), json!([["(5,5)"]])),
        (json!({"game": "fibonacci_nim", "pile": "1e18", "leaves": "(5,4)"}), json!([])),
        (json!({"moves": "[] if n%2 == 0; n-k for k in 1..n//2", "pile": "1e18", "leaves": []}), json!([[]])),
        (json!({"moves": "n-k*k for k in 1..isqrt(n)", "pile": "1e12", "leaves": 0}), json!([["0"]])),
        (json!({"moves": splits, "pile": 900_000, "leaves": [899_993, 7]}), json!([["7", "899993"]])),
        (
            json!({"moves": kayles, "pile": "1e18", "leaves": ["999999999999999992", 7]}),
            json!([["7", "999999999999999992"]]),
        ),
        (json!({"moves": kayles, "pile": "1e18", "leaves": ["1e17", 7]}), json!([])),
        (json!({"moves": "n-k for k in 1..n//3", "pile": "1e18", "leaves": ["9e17", 1]}), json!([])),
        (json!({"moves": splits, "pile": 9, "leaves": [1, 2, 3, 1, 2]}), json!([])),
    ] {
        let answer = client.post("/custom/moves", &question).await.answer();
        let found: Vec<_> = answer["moves"].as_array().unwrap().iter().map(|fitting| &fitting["leaves"]).collect();
        assert_eq!((json!(found), &answer["complete"]), (leaves, &json!(true)), "{question}");
    }
    let many = client.get("/custom/moves?names=n,m=0&moves=(n-1,k)+for+k+in+0..n&pile=1e15&leaves=999999999999999");
    let many = many.await.answer();
    assert_eq!((many["moves"].as_array().unwrap().len(), &many["complete"]), (100, &json!(false)));
    for (query, field) in [("pile=3&leaves=1,2", "pile"), ("pile=3,5&leaves=1", "leaves"), ("pile=3,5", "leaves")] {
        let problem = client.get(&format!("/custom/moves?game=wythoff&{query}")).await.problem(400, "invalid_input");
        assert_eq!(problem["field"], field, "{query}");
    }
}

#[tokio::test]
async fn a_question_beyond_the_search_says_why_it_has_no_proof() {
    let client = Client::new(&["--memory-limit=1"]);
    for (moves, why) in [("n-isqrt(n), n-1", "not linear"), ("n-1, n+1 if n < 5", "can go round for ever")] {
        let problem = client.post("/custom", json!({"moves": moves, "piles": ["1e15"]})).await.problem(422, "too_hard");
        assert!(problem["detail"].as_str().unwrap().contains(why), "{problem}");
    }
}

#[tokio::test]
async fn an_early_counterexample_is_found_in_a_box_that_is_too_hard_to_search() {
    let question = json!({"moves": "n-k for k in 1..n//3", "loses_when": "n < 3", "to": "2097151"});
    let answer = Client::new(&[]).post("/custom/check", question).await.answer();
    assert_eq!(answer["counterexample"], json!({"pile": "4", "outcome": "L"}));
}
