//! What tool calls do, under the names that each harness gives its tools.

use serde_json::Value;

use super::event::{Action, Change, Edit};
use super::patch::parse_patch;

pub const PATH_KEYS: &[&str] = &["file_path", "path", "absolute_path", "filename", "file", "filePath", "notebook_path"];

pub fn text<'a>(arguments: &'a Value, keys: &[&str]) -> Option<&'a str> {
    keys.iter().find_map(|key| arguments.get(key)?.as_str())
}

fn is_set(arguments: &Value, keys: &[&str]) -> bool {
    keys.iter()
        .filter_map(|key| arguments.get(key))
        .any(|value| !matches!(value, Value::Null | Value::Bool(false)) && value != "false")
}

/// Whether a call to this tool is how the agent says that it is done.
pub fn is_closing(name: &str) -> bool {
    matches!(name, "finish" | "submit" | "task_complete" | "mark_task_complete")
}

pub fn action(name: &str, arguments: &Value) -> Action {
    let name = name.rsplit(['.', '/']).next().unwrap_or(name).to_ascii_lowercase();
    let path = text(arguments, PATH_KEYS).unwrap_or_default().to_owned();
    let verb = match name.as_str() {
        "str_replace_editor" | "str_replace_based_edit_tool" | "file_editor" | "text_editor" | "edit_file" => {
            text(arguments, &["command"]).unwrap_or("edit")
        }
        name => name,
    };
    let change = match verb {
        "bash" | "shell" | "sh" | "exec_command" | "shell_command" | "local_shell" | "run_shell_command"
        | "terminal" | "execute_bash" | "run" | "run_command" | "bash_command" | "exec" | "run_terminal_cmd"
        | "powershell" => {
            return shell(arguments).unwrap_or(Action::Other);
        }
        "read" | "view" | "read_file" | "open" if !path.is_empty() => {
            let ranges = ["offset", "limit", "view_range", "start_line", "end_line", "line_number"];
            return Action::Read { path, whole: verb != "open" && !is_set(arguments, &ranges) };
        }
        "apply_patch" | "applypatch" => {
            let patch = arguments.as_str().or_else(|| text(arguments, &["input", "patch", "patchText"]));
            return Action::Edit(parse_patch(patch.unwrap_or_default()));
        }
        "file_change" => {
            let changes = arguments.as_array().into_iter().flatten().map(|change| Edit {
                path: text(change, PATH_KEYS).unwrap_or_default().to_owned(),
                change: if change["kind"] == "delete" { Change::Delete } else { Change::Unknown },
            });
            return Action::Edit(changes.collect());
        }
        "multiedit" | "multi_edit" => {
            let edits = arguments["edits"].as_array().into_iter().flatten();
            return Action::Edit(edits.map(|edit| Edit { path: path.clone(), change: replacement(edit) }).collect());
        }
        "write" | "write_file" | "create" | "create_file" if !path.is_empty() => {
            text(arguments, &["content", "file_text", "contents", "text"])
                .map_or(Change::Unknown, |text| Change::Write(text.to_owned()))
        }
        "edit" | "replace" | "str_replace" => line_range(arguments).unwrap_or_else(|| replacement(arguments)),
        "insert" => match (arguments["insert_line"].as_u64(), text(arguments, &["new_str", "insert_text"])) {
            (Some(after), Some(text)) => Change::Insert { after: after as usize, text: text.to_owned() },
            _ => Change::Unknown,
        },
        "delete_file" => Change::Delete,
        "undo_edit" | "notebookedit" => Change::Unknown,
        _ => return Action::Other,
    };
    Action::Edit(vec![Edit { path, change }])
}

fn line_range(arguments: &Value) -> Option<Change> {
    let line = |key: &str| usize::try_from(arguments[key].as_u64()?).ok();
    let text = text(arguments, &["replacement_text"])?.to_owned();
    Some(Change::Lines { first: line("start_line")?, last: line("end_line")?, text })
}

fn replacement(arguments: &Value) -> Change {
    let Some(old) = text(arguments, &["old_string", "old_str", "oldString", "search"]) else { return Change::Unknown };
    let new = text(arguments, &["new_string", "new_str", "newString", "replace"]).unwrap_or_default();
    let all = is_set(arguments, &["replace_all", "replaceAll", "replace-all", "allow_multiple"])
        || arguments["expected_replacements"].as_u64().is_some_and(|count| count > 1);
    Change::Replace { old: old.to_owned(), new: new.to_owned(), all }
}

fn shell(arguments: &Value) -> Option<Action> {
    let command = ["command", "cmd", "keystrokes"].iter().find_map(|key| arguments.get(key)).unwrap_or(arguments);
    let command = match command {
        Value::String(command) => command.clone(),
        Value::Array(words) => match words.iter().filter_map(Value::as_str).collect::<Vec<_>>()[..] {
            ["apply_patch", patch] => return Some(Action::Edit(parse_patch(patch))),
            ref words => script_of(words).map(str::to_owned).or_else(|| shlex::try_join(words.iter().copied()).ok())?,
        },
        _ => return None,
    };
    let cwd = text(arguments, &["workdir", "cwd", "dir_path", "directory", "working_directory"]);
    Some(Action::Shell { command, cwd: cwd.filter(|cwd| !cwd.is_empty()).map(str::to_owned) })
}

/// The script of `bash -c SCRIPT`.
pub fn script_of<'a>(words: &[&'a str]) -> Option<&'a str> {
    let [program, "-c" | "-lc", script] = words else { return None };
    matches!(program.rsplit('/').next()?, "sh" | "bash" | "zsh" | "dash").then_some(*script)
}
