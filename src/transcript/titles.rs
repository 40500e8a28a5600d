//! An event in one line, and a call's arguments as text.

use serde_json::Value;

use super::event::{Action, Call};
use super::tools::{PATH_KEYS, text};

const TITLE_CHARS: usize = 200;
const SUBJECT_KEYS: &[&str] = &["description", "pattern", "query", "url", "message", "prompt", "thought", "code"];

/// Arguments with their strings unescaped, so that code in them reads and searches as code.
pub fn arguments_text(arguments: &Value) -> String {
    fn add(name: Option<&str>, value: &Value, lines: &mut Vec<String>) {
        let shown = match value {
            Value::Null => return,
            Value::Object(members) => return members.iter().for_each(|(name, value)| add(Some(name), value, lines)),
            Value::Array(items) if !items.iter().all(Value::is_number) => {
                return items.iter().for_each(|item| add(name, item, lines));
            }
            Value::String(text) => text.clone(),
            other => other.to_string(),
        };
        lines.push(name.map(|name| format!("{name}: {shown}")).unwrap_or(shown));
    }
    let mut lines = Vec::new();
    add(None, arguments, &mut lines);
    lines.join("\n")
}

pub fn of_call(call: &Call) -> String {
    match &call.action {
        Action::Shell { command, .. } => one_line(command),
        Action::Read { path, .. } => one_line(path),
        Action::Edit(edits) if edits.iter().any(|edit| !edit.path.is_empty()) => {
            let mut paths: Vec<_> = edits.iter().map(|edit| edit.path.as_str()).collect();
            paths.dedup();
            one_line(&paths.join(", "))
        }
        _ => match text(&call.arguments, SUBJECT_KEYS).or_else(|| text(&call.arguments, PATH_KEYS)) {
            Some(subject) => one_line(subject),
            None => one_line(&arguments_text(&call.arguments)),
        },
    }
}

/// The first line that has any text, cut to a title's length, with control characters shown as symbols.
pub fn one_line(text: &str) -> String {
    let mut characters = text.trim_start().chars().take_while(|&character| character != '\n');
    let visible = |character: char| match character {
        '\t' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        '\0'..='\u{1f}' => char::from_u32(0x2400 + u32::from(character)).unwrap_or(' '),
        '\u{7f}'..='\u{9f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    let line: String = characters.by_ref().take(TITLE_CHARS).map(visible).collect();
    format!("{}{}", line.trim_end(), if characters.next().is_some() { "…" } else { "" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn titles_hold_no_control_characters() {
        assert_eq!(one_line("\n  a\u{1b}[2Jb\tc\nsecond"), "a␛[2Jb c");
    }
}
