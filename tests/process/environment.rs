//! Which environment variables count.

use crate::{command, read_all};

/// The errors of a command that fails, or `None` if it succeeds.
fn failure(args: &[&str], variable: &str, value: &str) -> Option<String> {
    let output = command(args).env(variable, value).output().unwrap();
    (!output.status.success()).then(|| read_all(output.stderr.as_slice()))
}

/// The variables that a command's help names.
fn variables(subcommand: &str) -> Vec<String> {
    let help = read_all(command(&[subcommand, "--help"]).output().unwrap().stdout.as_slice());
    let names: Vec<_> = help.split("[env: ").skip(1).map(|rest| rest.split('=').next().unwrap().to_owned()).collect();
    assert!(names.len() > 2, "{help}");
    names
}

#[test]
fn a_command_reads_only_its_own_variables() {
    let own = variables("multiplication");
    for name in variables("serve") {
        assert_eq!(failure(&["multiplication"], &name, "a b c").is_some(), own.contains(&name), "{name}");
    }
    for args in [&[][..], &["serve"], &["healthcheck"]] {
        assert!(failure(args, "PORT", "abc").unwrap().contains("--port"), "{args:?}");
    }
}

#[test]
fn an_empty_variable_is_unset_unless_that_would_let_every_origin_in() {
    for name in variables("stones") {
        assert_eq!(failure(&["stones"], &name, ""), None, "{name}");
    }
    let ask = ["ask", "multiplication", "--n=2"];
    assert_eq!(failure(&ask, "PERFECT_PLAY_TIME_LIMIT", ""), None);

    // With its port taken, a service that has accepted its settings fails to listen, and does not run for ever.
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = format!("--port={}", taken.local_addr().unwrap().port());
    for name in variables("serve") {
        let expected = if name == "PERFECT_PLAY_CORS_ORIGIN" { "--cors-origin" } else { "cannot listen on 127.0.0.1" };
        for args in [&[port.as_str()][..], &["serve", &port]] {
            let errors = failure(args, &name, "").unwrap();
            assert!(errors.contains(expected), "{name}: {errors}");
        }
    }
}
