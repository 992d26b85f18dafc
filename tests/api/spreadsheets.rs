//! Tables as CSV.

use crate::{Client, detail};

#[tokio::test]
async fn a_table_has_a_header_and_a_row_for_each_pile_or_band() {
    let client = Client::new(&[]);
    for (path, rows) in [
        (
            "stones/table.csv?moves=1,3,4&rule=normal&from=5&count=3&include_nim_values=true",
            "pile,outcome,nim_value 5,W,3 6,W,2 7,L,0",
        ),
        (
            "stones/table.csv?moves=1&rule=normal&from=18446744073709551615&count=2",
            "pile,outcome 18_446_744_073_709_551_615,W 18_446_744_073_709_551_616,L",
        ),
        (
            "stones/table.csv?moves=1..&rule=normal&from=999999999999999&count=2&include_nim_values=true",
            "pile,outcome,nim_value 999999999999999,W,999999999999999 1_000_000_000_000_000,W,1_000_000_000_000_000",
        ),
        ("multiplication/table.csv?n=1e16&from=5e15", "from,to,outcome 5_000_000_000_000_000,9_999_999_999_999_999,W"),
        (
            "stones/table.csv?moves=1,2&rule=normal&from=1&to=3&include_quickest_loss=true&include_distance=true",
            "pile,outcome,distance,quickest_loss 1,W,1, 2,W,1,2 3,L,2,2",
        ),
        ("stones/table.csv?moves=1&rule=normal&count=0", "pile,outcome"),
        ("splitting/table.csv?game=grundy&from=3&count=2", "pile,outcome 3,W 4,L"),
        (
            "race/table.csv?target=10&moves=1,*2&from=3&count=3&include_distance=true",
            "pile,outcome,distance 3,W,3 4,L,2 5,W,1",
        ),
        ("multiplication/table.csv?n=162&from=5&max_bands=2", "from,to,outcome 5,8,W 9,17,L"),
    ] {
        let reply = client.get(&format!("/{path}")).await;
        assert_eq!(reply.text(), rows.replace(' ', "\r\n") + "\r\n");
        assert_eq!(reply.header("content-type"), Some("text/csv; charset=utf-8"));
    }
}

#[tokio::test]
async fn errors_stay_problems_and_a_table_has_the_limit_of_any_answer() {
    let client = Client::new(&["--time-limit=600"]);
    assert_eq!(
        client.get("/stones/table.csv?moves=0&rule=normal").await.problem(400, "invalid_input")["field"],
        "moves[0]"
    );
    client.post("/stones/table.csv", "{}").await.problem(405, "method_not_allowed");
    client.get("/stones/period.csv?moves=1&rule=normal").await.problem(404, "not_found");
    let problem =
        client.get("/stones/table.csv?moves=1&rule=normal&from=1e99&count=400000").await.problem(422, "too_hard");
    assert!(problem["reason"] == "size" && detail(&problem).contains("fewer starts"), "{problem}");
}
