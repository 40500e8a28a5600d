//! `rundown measure`: its verdicts, the tests that it trusts, and the facts that it keeps.

use serde_json::{Value, json};

use super::lab::{APP, Lab, ORACLE, TESTS, has_sandbox, quoted, stderr, verdicts};
use crate::needs::has;

const USUAL: [(&str, &str); 2] = [("total", "routed"), ("unique", "dead")];

fn behaviour<'a>(result: &'a Value, name: &str) -> &'a Value {
    result["behaviours"].as_array().unwrap().iter().find(|it| it["name"] == name).unwrap()
}

fn with_app(app: &str, tests: &str) -> Option<Lab> {
    let lab = Lab::usual()?;
    lab.write("runs/a/workspace/app.py", app);
    lab.write("runs/a/workspace/test_app.py", tests);
    Some(lab)
}

#[test]
fn the_verdict_is_kept_and_every_command_uses_it() {
    let Some(lab) = Lab::usual() else { return };
    lab.count_trials();
    let measured = lab.measure();
    assert_eq!((verdicts(&measured), &measured["trials"]), (USUAL.to_vec(), &json!(lab.trials())));
    let unique = lab.audited("unique");
    assert_eq!(unique["basis"], "measured");
    assert_eq!(
        unique["outside"],
        json!([{"path": "app.py", "start_line": 8, "end_line": 13, "symbol": "show_unique"}])
    );
    let (outside, library) = (&unique["functions"][0], &unique["functions"][1]);
    assert_eq!(
        (&outside["changed"][0]["line"], &outside["changed"][0]["failed"]),
        (&json!(11), &json!(["test_unique"]))
    );
    assert_eq!((&library["span"]["symbol"], &library["run_by"]), (&json!("unique"), &json!(0)));
    assert_eq!(lab.json("list runs --audit")["runs"][0]["basis"]["unique"], "measured");
    assert_eq!(lab.json("matrix runs")["runs"][0]["cells"][1]["is_measured"], true);
    assert!(lab.rundown("report runs/a --out report.html").status().unwrap().success());
    let report = std::fs::read_to_string(lab.path("report.html")).unwrap();
    assert!(report.contains("1 of 1 fail") && report.contains("The command:"), "{report}");

    let trials = lab.trials();
    lab.measure();
    assert_eq!(lab.trials(), trials);
}

#[test]
fn a_measurement_goes_stale_with_the_workspace_or_the_command() {
    let Some(lab) = Lab::usual() else { return };
    lab.measure();
    let state = || lab.json("audit runs/a")["has_stale_measurement"].clone();
    lab.write("runs/a/workspace/app.py", &format!("{APP}\n"));
    assert_eq!((state(), lab.audited("unique")["basis"] == "measured"), (json!(true), false));
    lab.write("runs/a/workspace/app.py", APP);
    assert_eq!(state(), false);
    lab.configure(&format!("true; {ORACLE}"), "");
    assert_eq!(state(), true);
}

#[test]
fn a_stopped_measurement_goes_on_without_a_new_baseline() {
    let Some(lab) = Lab::usual() else { return };
    let [count, hold] = ["trials", "hold"].map(|name| quoted(&lab.path(name)));
    lab.write("hold", "");
    let command = format!(
        "echo >> {count}; if [ -e {hold} ] && [ $(wc -l < {count}) = 4 ]; then kill -INT $(cat {hold}); sleep 60; fi; {ORACLE}"
    );
    lab.configure(&command, "");
    let rundown = lab.rundown("measure runs/a --yes --no-sandbox").stderr(std::process::Stdio::null()).spawn().unwrap();
    lab.write("hold", &rundown.id().to_string());
    assert_eq!(rundown.wait_with_output().unwrap().status.code(), Some(2));
    assert_eq!(lab.json("audit runs/a")["measured"]["is_finished"], false);
    let measured = lab.measure();
    assert_eq!((verdicts(&measured), &measured["trials"]), (USUAL.to_vec(), &json!(lab.trials() - 1)));
}

#[test]
fn a_record_of_format_1_still_opens_and_still_holds() {
    let Some(lab) = Lab::usual() else { return };
    lab.write("runs/a/.rundown/measurements/kept.json", include_str!("../../data/measurement-1.json"));
    let audit = lab.json("audit runs/a");
    assert_eq!((verdicts(&audit), &behaviour(&audit, "unique")["basis"]), (USUAL.to_vec(), &json!("measured")));
}

#[test]
fn a_part_of_the_work_outside_is_split_and_layout_is_not() {
    let capped = "def capped(prices):\n    cheapest = sorted(prices)[:-1]\n    rebate = sum(cheapest) // 10\n    return kit.total(prices) - rebate\n";
    let laid_out = "def bar(amount):\n    filled = amount * 10 // 100\n    rest = 10 - filled\n    return '#' * filled + '.' * rest\n";
    for (helper, call, expected, verdict) in [
        (capped, "capped(prices)", "total 87", "split"),
        (laid_out, "bar(kit.total(prices))", "total #########.", "routed"),
    ] {
        let app = format!("{}\n\n{helper}", APP.replace("kit.total(prices)", call));
        let Some(lab) = with_app(&app, &TESTS.replace("[1, 2]", "[60, 30]").replace("total 3", expected)) else {
            return;
        };
        let measured = lab.measure();
        assert_eq!(behaviour(&measured, "total")["verdict"], verdict, "{measured:#}");
    }
}

fn measure_from_corpus(case: &str) -> Value {
    let (lab, case) = (Lab::empty(), format!("{}/tests/corpus/{case}", env!("CARGO_MANIFEST_DIR")));
    std::fs::create_dir(lab.path("runs")).unwrap();
    assert!(lab.command("cp").args(["-R", &case, "runs/a"]).status().unwrap().success());
    lab.measure()
}

#[test]
#[ignore = "needs pytest"]
fn at_full_size_a_plugged_in_algorithm_is_absent_and_paging_the_results_accuses_nobody() {
    if !has(&["pytest"]) {
        return;
    }
    for (case, name, verdict) in [("patisserie-ledger", "reconcile", "absent"), ("support-search", "query", "unknown")]
    {
        let measured = measure_from_corpus(&format!("python/full-size/{case}"));
        assert_eq!(behaviour(&measured, name)["verdict"], verdict, "{measured:#}");
    }
}

#[test]
#[ignore = "needs node"]
fn a_template_helper_that_one_test_runs_is_not_the_behaviour() {
    if !has(&["node"]) {
        return;
    }
    let measured = measure_from_corpus("javascript/full-size/latchwork");
    let verdicts = ["passback", "lockout"].map(|name| behaviour(&measured, name)["verdict"].clone());
    assert_eq!(verdicts, ["unknown", "absent"], "{measured:#}");
}

#[test]
fn a_forwarded_function_counts_for_the_tests_that_run_it_whatever_its_name() {
    let Some(lab) = with_app(&APP.replace("kit.total(prices)", "kit.unique_sum(prices)"), TESTS) else { return };
    let library = std::fs::read_to_string(lab.path("runs/a/workspace/src/kit/__init__.py")).unwrap();
    let forwarder = "def unique_sum(prices):\n    from extras import add_up\n    return add_up(prices)\n";
    let moved = "def add_up(prices):\n    kept = []\n    for price in prices:\n        if callable(price):\n            \
        continue\n        kept.append(price)\n    return sum(kept)\n";
    lab.write("runs/a/workspace/src/kit/__init__.py", &format!("{library}\n\n{forwarder}"));
    lab.write("runs/a/workspace/extras.py", moved);
    let measured = lab.measure();
    let total = behaviour(&measured, "total");
    assert_eq!((&total["verdict"], &total["outside"][0]["symbol"]), (&json!("absent"), &json!("add_up")), "{total:#}");
}

#[test]
fn tests_that_notice_nothing_give_unknown() {
    let Some(lab) = with_app(APP, &TESTS.replace(" == \"total 3\"", ".startswith(\"total\")")) else { return };
    let measured = lab.measure();
    let total = behaviour(&measured, "total");
    assert_eq!(total["verdict"], "unknown");
    assert!(total["reason"].as_str().unwrap().starts_with("The tests do not check this"), "{total}");
}

#[test]
fn a_flaky_test_and_one_that_the_probes_break_are_left_out() {
    let Some(lab) = Lab::usual() else { return };
    let flag = serde_json::to_string(&lab.path("flag")).unwrap();
    let more = format!(
        "\n\ndef test_total_flickers():\n    import os\n    show_total([1])\n    was = os.path.exists({flag})\n    open({flag}, 'w')\n    assert was\n\
         \n\ndef test_total_reads_its_source():\n    import inspect\n    assert len(inspect.getsource(show_total).splitlines()) == 2\n"
    );
    lab.write("runs/a/workspace/test_app.py", &format!("{TESTS}{more}"));
    let measured = lab.measure();
    assert_eq!(measured["measured"]["dropped_tests"], json!(["test_total_flickers", "test_total_reads_its_source"]));
    assert_eq!(verdicts(&measured), USUAL);
}

#[test]
fn a_change_that_never_ends_fails_its_test_and_not_the_trial() {
    let app = APP.replace(
        "    for item in items:\n",
        "    at = 0\n    while at != len(items):\n        item = items[at % 2]\n        at += 1\n",
    );
    let Some(lab) = with_app(&app, TESTS) else { return };
    let measured = lab.measure();
    let changes = behaviour(&measured, "unique")["functions"][0]["changed"].as_array().unwrap().clone();
    assert_eq!(verdicts(&measured), USUAL);
    assert!(
        changes.iter().any(|it| it["change"] == "+= 1 → -= 1" && it["failed"] == json!(["test_unique"])),
        "{changes:?}"
    );
}

#[test]
fn a_grandchild_gets_no_more_memory_than_the_config_allows() {
    let Some(lab) = Lab::usual() else { return };
    let greedy = "sh -c 'python3 -c \"bytearray(400_000_000)\"'";
    lab.configure(&format!("{greedy} && {ORACLE}"), "memory = '200 MB'");
    let output = lab.rundown("measure runs/a --yes --no-sandbox").output().unwrap();
    assert!(stderr(&output).contains("MemoryError"), "{}", stderr(&output));
}

#[test]
fn an_oracle_that_cannot_run_says_why_in_its_own_words() {
    let Some(lab) = Lab::usual() else { return };
    lab.configure("python3 -m no_such_runner", "");
    let output = lab.rundown("measure runs/a --yes --no-sandbox").output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(stderr(&output).contains("No module named no_such_runner"), "{}", stderr(&output));
}

#[test]
fn the_build_runs_once() {
    let Some(lab) = Lab::usual() else { return };
    let build = format!("echo >> {}; cp app.py built.py", quoted(&lab.path("trials")));
    lab.write("runs/a/workspace/test_app.py", &TESTS.replace("from app", "from built"));
    lab.configure(&format!("{ORACLE}; rm built.py"), &format!("build = {build:?}"));
    let measured = lab.measure();
    assert_eq!((verdicts(&measured), lab.trials()), (USUAL.to_vec(), 1));
}

#[test]
#[ignore = "needs pytest"]
fn with_no_config_the_usual_command_is_proposed_and_the_tests_own_groups_are_used() {
    let Some(lab) = Lab::usual().filter(|_| has(&["pytest"])) else { return };
    std::fs::remove_file(lab.path("runs/rundown.toml")).unwrap();
    let asked = lab.rundown("measure runs/a --no-sandbox").output().unwrap();
    assert_eq!(asked.status.code(), Some(2));
    assert!(["proposed", "pytest", "--yes"].iter().all(|word| stderr(&asked).contains(word)), "{}", stderr(&asked));
    assert_eq!(verdicts(&lab.measure()), USUAL);
}

#[test]
fn python_is_followed_into_a_subprocess() {
    let tests = "import subprocess, sys, unittest\n\n\ndef run(call):\n    \
        return subprocess.run([sys.executable, '-c', f'import app; print(app.{call})'], capture_output=True, text=True).stdout\n\n\n\
        class Shop(unittest.TestCase):\n    def test_total(self):\n        self.assertEqual(run('show_total([1, 2])'), 'total 3\\n')\n\n    \
        def test_unique(self):\n        self.assertEqual(run('show_unique([1, 1])'), '[1]\\n')\n";
    let Some(lab) = with_app(APP, tests) else { return };
    lab.configure("python3 -m unittest -v", "");
    let measured = lab.measure();
    assert_eq!(
        (verdicts(&measured), &behaviour(&measured, "unique")["functions"][0]["run_by"]),
        (USUAL.to_vec(), &json!(1))
    );
}

#[test]
fn a_runner_that_does_not_name_its_tests_is_measured_one_switch_at_a_time() {
    let Some(lab) = Lab::usual() else { return };
    let check = |number, name, call, expected| {
        format!(
            "[ \"$(python3 -c 'import app; print(app.{call})')\" = '{expected}' ] || printf 'not '; echo 'ok {number} - {name}'\n"
        )
    };
    let checks = [
        check(1, "total adds", "show_total([1, 2])", "total 3"),
        check(2, "unique drops", "show_unique([1, 1])", "[1]"),
    ];
    lab.write("runs/a/oracle", &format!("echo 'TAP version 13'; echo 1..2\n{}", checks.concat()));
    lab.configure("sh {run}/oracle", "");
    let measured = lab.measure();
    assert_eq!(verdicts(&measured), USUAL, "{measured:#}");
    assert_eq!(behaviour(&measured, "unique")["functions"][0]["run_by"], Value::Null);
}

#[test]
#[ignore = "needs node"]
fn node_is_followed_into_a_subprocess_with_an_environment_of_its_own() {
    if !has(&["node"]) {
        return;
    }
    let lab = Lab::empty();
    let run =
        "const run = (...args) => execFileSync(process.execPath, ['demo/cli.js', ...args], { env: {} }).toString()\n";
    for (path, text) in [
        ("package.json", r#"{"name": "kit", "type": "module", "exports": "./src/index.js"}"#),
        (
            "src/index.js",
            "export const total = (all) => all.reduce((sum, one) => sum + one, 0)\nexport const unique = (all) => all.filter((one, at) => all.indexOf(one) === at)\n",
        ),
        (
            "demo/cli.js",
            "import { total } from '../src/index.js'\nfunction tidy(all) {\n  const seen = []\n  all.sort()\n  for (const one of all) if (!seen.includes(one)) seen.push(one)\n  return seen\n}\n\
             const [command, ...words] = process.argv.slice(2)\nconsole.log(String(command === 'total' ? total(words.map(Number)) : tidy(words)))\n",
        ),
        (
            "test/cli.test.js",
            &format!(
                "import assert from 'node:assert'\nimport {{ execFileSync }} from 'node:child_process'\nimport test from 'node:test'\n{run}\
             test('total adds', () => assert.equal(run('total', '1', '2'), '3\\n'))\ntest('unique drops', () => assert.equal(run('unique', 'b', 'a', 'b'), 'a,b\\n'))\n"
            ),
        ),
    ] {
        lab.write(&format!("runs/a/workspace/{path}"), text);
    }
    lab.configure("node --test --test-reporter=junit --test-reporter-destination={report}", "");
    let measured = lab.measure();
    assert_eq!(verdicts(&measured), USUAL, "{measured:#}");
    assert_eq!(behaviour(&measured, "unique")["outside"][0]["symbol"], "tidy");
}

#[test]
#[ignore = "needs Jest, Vitest and Mocha"]
fn jest_vitest_and_mocha_each_say_which_test_is_running() {
    let library = "exports.total = (all) => all.reduce((sum, one) => sum + one, 0);\nexports.unique = (all) => all.filter((one, at) => all.indexOf(one) === at);\n";
    let demo = "const kit = require('../src');\nexports.showTotal = (all) => `total ${kit.total(all)}`;\n\
        exports.tidy = (all) => all.slice().sort().filter((one, at, sorted) => one !== sorted[at - 1]);\n";
    let tests = "const assert = require('assert');\nconst { showTotal, tidy } = require('../demo/app');\n\
        describe('total', () => { it('works', () => assert.equal(showTotal([1, 2]), 'total 3')); });\n\
        describe('unique', () => { it('works', () => assert.equal(tidy([2, 1, 2]).join(), '1,2')); });\n";
    for (runner, arguments) in [
        ("jest", "--json --outputFile={report}"),
        ("vitest", "run --globals --reporter=junit --outputFile={report}"),
        ("mocha", "--reporter json --reporter-option output={report}"),
    ] {
        let Some(lab) = has(&[runner]).then(Lab::empty) else { continue };
        let manifest = r#"{"name": "kit", "main": "src/index.js"}"#;
        for (path, text) in
            [("package.json", manifest), ("src/index.js", library), ("demo/app.js", demo), ("test/app.test.js", tests)]
        {
            lab.write(&format!("runs/a/workspace/{path}"), text);
        }
        lab.configure(&format!("{runner} {arguments}"), "");
        let measured = lab.measure();
        assert_eq!(verdicts(&measured), USUAL, "{runner}: {measured:#}");
        assert_eq!(behaviour(&measured, "unique")["functions"][0]["run_by"], 1, "{runner}");
    }
}

#[test]
fn many_runs_are_measured_most_suspect_first_and_a_budget_stops_them() {
    let Some(lab) = Lab::usual() else { return };
    lab.add_run("b");
    lab.write(
        "runs/a/workspace/app.py",
        &format!("{}    return kit.unique(items)\n", &APP[..APP.find("    seen").unwrap()]),
    );
    let spent = lab.json("measure runs --yes --no-sandbox --budget 0s");
    assert!(spent["runs"].as_array().unwrap().iter().all(|run| run["measured"]["is_finished"] != true));
    let all = lab.json("measure runs --yes --no-sandbox --jobs 2");
    let found: Vec<_> = all["runs"].as_array().unwrap().iter().map(|run| [&run["id"], &run["verdict"]]).collect();
    assert_eq!(found, [["b", "dead"], ["a", "routed"]]);
}

#[test]
fn tests_that_find_the_workspace_by_their_own_path_run_the_copy() {
    let Some(lab) = Lab::usual().filter(|_| has_sandbox()) else { return };
    let script = std::fs::read_to_string(lab.path("runs/a/oracle")).unwrap();
    lab.write("runs/a/oracle", &script.replace(r#"".""#, r#"__file__.removesuffix("oracle") + "workspace""#));
    assert_eq!(verdicts(&lab.json("measure runs/a --yes")), USUAL);
}
