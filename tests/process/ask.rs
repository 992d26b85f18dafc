//! `perfect-play ask`.

use std::io::{Read, Write};
use std::process::{Command, Stdio};

use perfect_play::internal::QUESTIONS;
use serde_json::Value;

use crate::commands::run;
use crate::{BINARY, ENDLESS_LIST, Service, command, read_all};

fn ask(line: &str, input: &str) -> (i32, String, String) {
    run(command(&["ask"]).args(line.split(' ')), input)
}

fn body_of(response: impl Read) -> String {
    read_all(response).split_once("\r\n\r\n").unwrap().1.to_owned()
}

#[test]
fn every_route_has_a_command_whose_example_prints_what_http_sends() {
    let service = Service::start(&[]);
    let document: Value = serde_json::from_str(&body_of(service.get("/openapi.json"))).unwrap();
    let mut commands = 0;
    for (path, operations) in
        document["paths"].as_object().unwrap().iter().filter(|(_, operations)| operations["post"].is_object())
    {
        let body = operations["post"]["requestBody"]["content"]["application/json"]["example"].to_string();
        let head = format!("POST {path} HTTP/1.1\r\nhost: test\r\nconnection: close\r\ncontent-length: {}", body.len());
        let sent = body_of(service.send(format!("{head}\r\n\r\n{body}")));
        let help = ask(&format!("{} --help", &path[1..]), "").1;
        let example = help.trim_end().rsplit_once("perfect-play ask ").unwrap().1;
        assert_eq!(ask(example, &body), (0, format!("{sent}\n"), String::new()), "{example}");
        commands += 1;
    }
    assert!(commands >= 20, "only {commands} commands");
}

#[test]
fn the_help_lists_each_question_once_and_says_how_to_ask_its_other_forms() {
    let help = ask("--help", "").1;
    let listed = help.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let listed: Vec<&str> = listed.filter(|word| !["help", "-h,"].contains(word)).collect();
    assert_eq!(listed, QUESTIONS.iter().map(|question| &question.path[1..]).collect::<Vec<_>>());
    assert!(help.contains("stones/batch") && help.contains("stones/table.csv"), "{help}");
}

#[test]
fn a_table_for_a_spreadsheet_gets_no_extra_newline() {
    let printed = ask("stones/table.csv --moves 1 --rule last_stone_wins --count 2", "");
    assert_eq!(printed, (0, "pile,outcome\r\n0,L\r\n1,W\r\n".into(), String::new()));
}

#[test]
fn an_error_names_the_flag() {
    for (line, message) in [
        ("stones --n 5 --moves 1,0", "--moves, item 2: '0' is too small"),
        ("stones --n -5 --moves 1", "--n: '-5' has a minus sign"),
        ("stones --n 5 --n 6 --moves 1", "--n: given twice"),
        ("stones --n 5", "--moves: missing; a whole question is --n 17 --moves 1,3,4"),
        ("stones/table --moves 1", "--rule normal --count 8 --include-nim-values\n"),
        ("stones/losing --moves 1 --rule normal --from 5 --to 4", "--to: is below --from"),
        ("stones --n 9e8 --moves 3e8..9e8 --rule normal", "with --max-winning-moves"),
        ("multiplication --n 60 --moves +2,2", "use perfect-play ask race\n"),
        ("stones --n 5 --moves kayles", "use perfect-play ask splitting\n"),
        ("stones/analysis --n 1e12 --moves squares", "alone, use perfect-play ask stones\n"),
        ("stones/batch --layout mvoe", "--layout: 'mvoe'"),
        ("stones/batch --rule sudden", "--rule: 'sudden' is not a rule"),
        ("stones/batch /no/such/file", "cannot read \"/no/such/file\""),
        (&format!("stones --n 1e30 --moves {ENDLESS_LIST} --time-limit 0.05"), "a higher --time-limit"),
    ] {
        let (status, output, errors) = ask(line, "");
        assert!(status == 1 && output.is_empty() && errors.contains(message), "{line}: {status} {errors}");
    }
}

#[test]
fn a_list_may_come_in_several_flags() {
    let in_parts = ask("stones --n 18 --moves 1,3 --moves 4", "");
    assert_eq!((in_parts.0, in_parts), (0, ask("stones --n 18 --moves 1,3,4", "")));
}

#[test]
fn a_field_never_comes_from_a_variable() {
    let output = run(command(&["ask", "stones", "--n=1", "--moves=1"]).env("PERFECT_PLAY_RULE", "normal"), "").1;
    assert!(output.contains("last_stone_loses"), "{output}");
}

#[test]
fn a_limit_may_come_from_a_variable_unless_that_is_empty() {
    let with_limit =
        |seconds| run(command(&["ask", "stones", "--n=1", "--moves=1"]).env("PERFECT_PLAY_TIME_LIMIT", seconds), "").0;
    assert_eq!(["9", "", "soon"].map(with_limit), [0, 0, 2]);
}

#[test]
fn a_batch_prints_every_answer_and_counts_its_failures() {
    let (status, output, errors) = ask("multiplication/batch --rule misere", "[2, 1, 17]");
    let answers: Value = serde_json::from_str(&output).unwrap();
    assert_eq!((&answers[0]["rule"], &answers[1]["error"]["field"]), (&"misere".into(), &"n".into()));
    assert!(status == 1 && errors.contains("1 of 3 items failed"), "{status} {errors}");
    assert_eq!(ask("stones/batch -", "17 3\n1 3 4\n"), (0, "2\n".into(), String::new()));
}

#[test]
fn progress_stays_out_of_a_pipe() {
    let errors = ask(&format!("stones --n 1e30 --moves {ENDLESS_LIST} --time-limit 1.5"), "").2;
    assert!(errors.starts_with("perfect-play: stopped at the time limit") && !errors.contains('\r'), "{errors:?}");
}

/// util-linux's `script` gives the command a terminal, and types into it what it reads.
#[test]
fn a_terminal_shows_progress_until_ctrl_c() {
    let version = Command::new("script").arg("--version").output();
    if !version.is_ok_and(|version| version.stdout.starts_with(b"script from util-linux")) {
        return assert!(std::env::var_os("CI").is_none(), "CI must have util-linux's script");
    }
    // A shell ignores SIGINT in what it starts in the background, and every process below that inherits it.
    let line =
        format!("exec env --default-signal=INT '{BINARY}' ask stones --n 1e30 --moves {ENDLESS_LIST} --time-limit 20");
    let mut script = Command::new("script");
    script.args(["--quiet", "--return", "--command", &line, "/dev/null"]).env("TERM", "xterm").env("SHELL", "/bin/sh");
    let mut terminal = script.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut shown = Vec::new();
    while !String::from_utf8_lossy(&shown).contains(" piles, and found no period") {
        let mut byte = [0];
        terminal.stdout.as_mut().unwrap().read_exact(&mut byte).expect("progress before the end");
        shown.extend(byte);
    }
    terminal.stdin.as_mut().unwrap().write_all(b"\x03").unwrap();
    let killed_by_sigint = 128 + 2;
    assert_eq!(terminal.wait().unwrap().code(), Some(killed_by_sigint));
}
