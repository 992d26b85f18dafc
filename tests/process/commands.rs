use std::io::{BufRead, BufReader, Write};
use std::process::Command;

use crate::{ENDLESS_LIST, Service, command};

/// The exit status, the output and the errors.
pub fn run(command: &mut Command, input: &str) -> (i32, String, String) {
    let mut child = command.spawn().unwrap();
    // A command that refuses its options never reads its input.
    child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn a_file_or_standard_input_gives_the_judges_output() {
    let path = format!("{}/sample.in", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, "162\n17\n34012226\n").unwrap();
    let expected = (0, "Stan wins.\nOllie wins.\nStan wins.\n".into(), String::new());
    assert_eq!(run(&mut command(&["multiplication", &path]), ""), expected);
    assert_eq!(run(&mut command(&["multiplication", "-"]), "162 17 34012226"), expected);
    assert_eq!(run(&mut command(&["stones"]), ""), (0, String::new(), String::new()));
}

#[test]
fn the_rule_comes_from_a_flag_or_a_variable() {
    assert_eq!(run(&mut command(&["stones"]), "1 1 1").1, "2\n");
    assert_eq!(run(&mut command(&["stones", "--rule", "NORMAL"]), "1 1 1").1, "1\n");
    assert_eq!(run(command(&["stones"]).env("PERFECT_PLAY_RULE", "normal"), "1 1 1").1, "1\n");
}

#[test]
fn a_failure_keeps_the_answers_before_it_and_names_its_cause() {
    let hard = format!("17 3 1 3 4\n1e30 26 {}\n", ENDLESS_LIST.replace(',', " "));
    for (args, input, output, cause) in [
        (&["multiplication"][..], "162\nx\n17\n", "Stan wins.\n", "line 2: 'x'"),
        (&["stones", "--time-limit=0.05"], &hard, "2\n", "line 2: stopped at the time limit"),
        (&["multiplication", "--rule=last_stone_loses"], "", "", "use one of normal, misere"),
        (&["stones", "--time-limit=0.05"], &format!("{hard}1 1 1\nx\n"), "2\n", "line 2: stopped at the time limit"),
        (&["stones"], "17 3 1 3 4\n2 1 1\nx\n", "2\n1\n", "line 3: 'x'"),
        (&["stones", "--moves=1,0"], "", "", "--moves, item 2: '0' is too small"),
        (&["stones", "--layout=k piles max"], "", "", "--rule: missing"),
        (&["stones", "--moves=1..3"], "4\n", "", "--rule: missing"),
        (&["stones", "--rule=normal", "--layout=n n", "--moves=1..3;1..5"], "", "", "perfect-play ask custom"),
        (&["custom", "--game=wythoff"], "1 2\n3\n", "2\n", "line 2: the file ends after 1 of the 2 numbers"),
        (&["custom", "--moves=n-1", "--layout=n max"], "", "", "--layout: has words for moves"),
        (&["stones", "/no/such/file"], "", "", "cannot read \"/no/such/file\""),
        (&["--time-limit=nan"], "", "", "--time-limit"),
        (&["stones", "--layout=max q [n]", "--join", "--counted"], "", "", "that is a flag"),
        (&["--workers=0"], "", "", "--workers"),
        (&["--cors-origin=example.org"], "", "", "such as https://example.org"),
        (&["--cors-origin=https://example.org/page"], "", "", "no path"),
    ] {
        let (status, printed, errors) = run(&mut command(args), input);
        assert!(status != 0 && printed == output && errors.contains(cause), "{args:?}: {errors}");
    }
}

#[test]
fn games_that_are_solved_side_by_side_are_printed_in_order() {
    let games = || (0..60_000u64).map(|index| (index * index % 1009, 1 + index % 7));
    let path = format!("{}/many.in", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, games().map(|(n, max)| format!("{n} {max}\n")).collect::<String>()).unwrap();
    // With the moves 1 to max, the first player loses exactly the multiples of max + 1.
    let expected = games().map(|(n, max)| if n % (max + 1) == 0 { "2\n" } else { "1\n" }).collect();
    let printed = run(&mut command(&["stones", "--rule=normal", "--layout=n max", &path]), "");
    assert!(printed == (0, expected, String::new()), "{}", printed.2);
}

#[test]
fn small_games_agree_with_the_definition_on_both_sides_of_each_size() {
    let mut random = fastrand::Rng::with_seed(1087);
    let mut file = String::new();
    let mut expected = String::new();
    for _ in 0..2000 {
        let size = random.choice([2, 64, 511, 4095, 8191, 12_000, 16_383]).unwrap();
        let largest = random.choice([8, 64, 66, 600, 17_000]).unwrap();
        let n = size + random.usize(..4) - 2;
        let moves: Vec<usize> =
            (0..random.choice([1, 2, 3, 3, 9, 70]).unwrap()).map(|_| random.usize(1..=largest)).collect();
        let mut wins = Vec::<bool>::new();
        (0..=n).for_each(|pile| wins.push(moves.iter().any(|&take| take <= pile && !wins[pile - take])));
        file += &format!("{n} {} {}\n", moves.len(), moves.iter().map(|take| format!("{take} ")).collect::<String>());
        expected += if wins[n] { "1\n" } else { "2\n" };
    }
    let path = format!("{}/small.in", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, file).unwrap();
    assert!(run(&mut command(&["stones", "--rule=normal", &path]), "") == (0, expected, String::new()));
}

#[test]
fn nothing_is_printed_after_a_game_that_fails_among_many() {
    // Several piles under last_stone_loses need the move 1, which the middle game lacks.
    let easy = "2 1 1 1\n".repeat(1000);
    let args = ["stones", "--rule=last_stone_loses", "--layout=k piles move"];
    let (status, printed, errors) = run(&mut command(&args), &format!("{easy}2 3 4 2\n{easy}"));
    assert!(status == 1 && printed == "1\n".repeat(1000) && errors.contains("line 1001: "), "{errors}");
}

#[test]
fn each_game_is_answered_before_the_next_is_sent() {
    for (game, turns) in [
        ("multiplication", [("2\n", "Stan wins."), ("17\r", "Ollie wins.")]),
        ("stones", [("17 3\n1 3 4\n", "2"), ("2 1\r\n1\r\n", "1")]),
    ] {
        let mut child = command(&[game]).spawn().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for (question, answer) in turns {
            child.stdin.as_mut().unwrap().write_all(question.as_bytes()).unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), answer);
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn each_position_is_answered_at_once_and_the_closing_line_ends_the_command() {
    let mut child = command(&["stones", "--rule=normal", "--layout=max q [n]", "--until=0"]).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (question, answer) in [("3 2\n4\n", "2"), ("5\n", "1")] {
        input.write_all(question.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    input.write_all(b"0\n").unwrap();
    assert!(child.wait().unwrap().success() && answers.next().is_none());
}

#[test]
fn long_answers_are_written_whole_and_in_order() {
    let args = ["stones", "--rule=normal", "--moves=1..", "--first={case} {move}", "--second", "-1"];
    let expected: String = (1..=300).map(|case| format!("{case} 1{}\n", "0".repeat(9000))).collect();
    let printed = run(&mut command(&args), &format!("{}0\n", "1e9000\n".repeat(300)));
    assert!(printed == (0, expected + "-1\n", String::new()), "{}", printed.2);
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    assert_eq!(run(command(&["multiplication"]).stdout(writer), "162\n"), (0, String::new(), String::new()));
}

#[test]
fn openapi_prints_one_document_as_yaml_or_as_json() {
    let yaml = run(&mut command(&["openapi"]), "").1;
    let json = run(&mut command(&["openapi", "--format=json"]), "").1;
    assert!(yaml.starts_with("openapi: "));
    assert!(
        serde_json::from_str::<serde_json::Value>(&json).unwrap()
            == yaml_serde::from_str::<serde_json::Value>(&yaml).unwrap()
    );
}

#[test]
fn healthcheck_tells_a_running_service_from_none_and_a_taken_port_is_an_error() {
    let service = Service::start(&["serve"]);
    let port = service.port.to_string();
    let check = || {
        let kubernetes =
            [("PORT", &*port), ("PERFECT_PLAY_HOST", "0.0.0.0"), ("PERFECT_PLAY_PORT", "tcp://10.0.0.1:80")];
        run(command(&["healthcheck"]).envs(kubernetes), "").0
    };
    assert_eq!(check(), 0);
    let (status, _, errors) = run(&mut command(&["--port", &port]), "");
    assert!(status == 1 && errors.contains(&format!("cannot listen on 127.0.0.1 port {port}")), "{errors}");
    drop(service);
    assert_eq!(check(), 1);
}
