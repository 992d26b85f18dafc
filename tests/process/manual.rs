//! Runs every `console` block of the README and the manual, and compares its output.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::{BINARY, Service};

fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .chain([root.join("README.md")])
        .collect()
}

#[test]
fn every_example_prints_what_the_manual_says() {
    let has_curl = Command::new("curl").arg("--version").output().is_ok();
    assert!(has_curl || env::var_os("CI").is_none(), "CI must run the curl examples");
    let service = Service::start(&["--time-limit=600"]);
    let path = format!("{}:{}", Path::new(BINARY).parent().unwrap().display(), env::var("PATH").unwrap());
    let mut examples = 0;
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let blocks = text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (line, expected) = example.split_once('\n').unwrap_or((example, ""));
            if line.contains("curl") && !has_curl {
                continue;
            }
            let line = line.replace("localhost:8080", &format!("127.0.0.1:{}", service.port));
            let script = format!("exec 2>&1; {}", line.replace("curl ", "curl --silent "));
            let mut shell = Command::new("sh");
            shell.args(["-c", &script]).env_clear().env("PATH", &path).current_dir(env!("CARGO_TARGET_TMPDIR"));
            let printed = String::from_utf8(shell.output().unwrap().stdout).unwrap();
            assert_eq!(printed.trim_end(), expected, "{}: {line}", page.display());
            examples += 1;
        }
    }
    assert!(examples >= if has_curl { 20 } else { 5 }, "only {examples} examples");
}

#[test]
fn the_manual_names_every_flag_and_variable() {
    let manual: String = pages().iter().map(|page| fs::read_to_string(page).unwrap()).collect();
    for command in ["serve", "stones"] {
        let help = String::from_utf8(crate::command(&[command, "--help"]).output().unwrap().stdout).unwrap();
        let words = help.split(|letter: char| !letter.is_alphanumeric() && !"-_".contains(letter));
        let settings: Vec<&str> = words.filter(|word| word.starts_with("--") || word.starts_with("PERFECT_")).collect();
        assert!(settings.len() > 6);
        settings.iter().for_each(|setting| assert!(manual.contains(setting), "{setting}"));
    }
}
