//! The imports of the source are as `docs/architecture.md` says.

use std::path::{Path, PathBuf};

/// Each Rust file below `folder`, with its code. Comments may speak of any part, so they are left out.
fn code_in(folder: &Path) -> Vec<(PathBuf, String)> {
    let mut files = Vec::new();
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(code_in(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = std::fs::read_to_string(&path).unwrap();
            let lines: Vec<&str> = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
            files.push((path, lines.join("\n")));
        }
    }
    files
}

fn source(part: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(part)
}

#[test]
fn no_part_imports_one_above_it() {
    let parts = ["cli", "server", "api", "questions", "judge", "solver"];
    for (index, part) in parts.iter().enumerate() {
        for (path, code) in code_in(&source(part)) {
            for above in &parts[..index] {
                assert!(!code.contains(&format!("crate::{above}")), "{path:?} imports {above}");
            }
        }
    }
}

#[test]
fn no_shared_part_of_the_solver_names_a_game() {
    let exports = std::fs::read_to_string(source("solver/mod.rs")).unwrap();
    let words =
        |code: &str| code.split(|letter: char| !letter.is_alphanumeric()).map(str::to_owned).collect::<Vec<_>>();
    let of_games = exports.lines().filter(|line| line.starts_with("pub use games::")).flat_map(words);
    let types: Vec<String> = of_games.filter(|word| word.starts_with(char::is_uppercase)).collect();
    assert!(types.len() > 10, "{types:?}");
    for (path, code) in code_in(&source("solver")) {
        if !path.starts_with(source("solver/games")) && path != source("solver/mod.rs") {
            assert!(!code.contains("games::"), "{path:?} imports a game");
            let named = words(&code).into_iter().find(|word| types.contains(word));
            assert_eq!(named, None, "{path:?}");
        }
    }
}
