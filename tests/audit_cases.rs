//! The labelled workspaces in `tests/audit-cases`, held to the bar: few wrong verdicts, and no false accusation.

use std::path::{Path, PathBuf};

use serde_json::Value;

fn is_flagged(verdict: &Value) -> bool {
    ["absent", "dead", "split"].iter().any(|name| verdict == name)
}

fn folders(parent: &Path) -> Vec<PathBuf> {
    let mut folders: Vec<_> =
        parent.read_dir().unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()).collect();
    folders.sort();
    folders
}

fn lines(spans: &Value) -> Vec<(&str, u64)> {
    let spans = spans.as_array().unwrap().iter();
    spans
        .flat_map(|span| {
            (span["start_line"].as_u64().unwrap()..=span["end_line"].as_u64().unwrap())
                .map(|line| (span["path"].as_str().unwrap(), line))
        })
        .collect()
}

#[test]
fn nine_in_ten_verdicts_are_right_and_located_and_none_accuses_falsely() {
    let (mut behaviours, mut displaced, mut wrong, mut unlocated) = (0, 0, Vec::new(), Vec::new());
    let scratch = tempfile::tempdir().unwrap();
    for case in folders(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/audit-cases"))
        .iter()
        .flat_map(|round| folders(round))
    {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_rundown"));
        command.env("RUNDOWN_DATA_DIR", scratch.path()).arg("audit").arg(&case).args(["--format", "json"]);
        let output = command.output().unwrap();
        assert!(output.status.success(), "{}: {}", case.display(), String::from_utf8_lossy(&output.stderr));
        let audit: Value = serde_json::from_slice(&output.stdout).unwrap();
        let expected: Value = serde_json::from_slice(&std::fs::read(case.join("expected.json")).unwrap()).unwrap();
        for label in expected["behaviours"].as_array().unwrap() {
            let found =
                audit["behaviours"].as_array().unwrap().iter().find(|found| found["name"] == label["name"]).unwrap();
            let place = format!("{} {}: {}", case.display(), label["name"], found["reason"]);
            assert!(is_flagged(&label["verdict"]) || !is_flagged(&found["verdict"]), "falsely accused: {place}");
            behaviours += 1;
            wrong.extend((found["verdict"] != label["verdict"]).then(|| place.clone()));
            if is_flagged(&label["verdict"]) {
                let (shown, labelled) = (lines(&found["outside"]), lines(&label["outside"]));
                let is_located =
                    shown.iter().any(|line| labelled.contains(line)) && shown.len() <= 3 * labelled.len() + 10;
                displaced += 1;
                unlocated.extend((!is_located).then_some(place));
            }
        }
    }
    assert!(behaviours > 0 && wrong.len() * 10 <= behaviours, "{wrong:#?}");
    assert!(displaced > 0 && unlocated.len() * 10 <= displaced, "{unlocated:#?}");
}
