//! `rundown blame`: the tool call that last wrote a line.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use serde_json::json;

use super::load::{check_event, open_run};
use super::output::{self, Format};
use crate::history::{History, words_before};
use crate::wording;

/// Find the tool call that last wrote a line, and what the agent said before it
#[derive(clap::Args)]
#[command(after_help = "Example:\n  rundown blame runs/c3/r1 src/app/app.component.ts:88")]
pub struct Args {
    /// A run's folder, or a transcript
    run: PathBuf,
    /// A path in the workspace, and a line counted from 1
    #[arg(value_name = "FILE:LINE", value_parser = place)]
    place: (String, usize),
    /// The line as it stood after this event [default: the last]
    #[arg(long, value_name = "N")]
    event: Option<usize>,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

fn place(text: &str) -> Result<(String, usize), &'static str> {
    let parts =
        text.rsplit_once(':').and_then(|(path, line)| Some((path, line.parse().ok().filter(|line| *line > 0)?)));
    let (path, line) = parts.ok_or("expected a path and a line from 1, such as demo.py:16")?;
    Ok((path.replace('\\', "/").trim_start_matches("./").to_owned(), line))
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let (run, transcript) = open_run(&args.run)?;
    let transcript = transcript.with_context(|| format!("{} has no transcript", args.run.display()))?;
    check_event(&transcript, args.event)?;
    output::warnings(run.all_warnings());
    let (path, line) = &args.place;
    let lines = History::of_run(&run, &transcript).replay.blame(path, args.event.unwrap_or(usize::MAX));
    let untouched = lines.is_none() && run.workspace.is_some_and(|workspace| workspace.join(path).is_file());
    let blame = if untouched {
        Default::default()
    } else {
        let lines = lines.with_context(|| format!("the transcript does not show the text of {path}"))?;
        *lines.get(line - 1).with_context(|| format!("{path} has only {}", wording::counted(lines.len(), "line")))?
    };
    let step = blame.event.and_then(|event| transcript.entry(event)).map(|entry| entry.step);
    let call = blame.event.map(|event| transcript.event(event));
    let call = call.map(|event| format!("{} {}", event.call.map(|call| call.name).unwrap_or_default(), event.title));
    let words =
        blame.event.and_then(|event| words_before(&transcript, event)).map(|event| transcript.event(event).text);
    if args.format == Format::Json {
        output::json(
            &json!({"event": blame.event, "exact": blame.exact, "step": step, "call": call, "reasoning": words}),
        )?;
        return Ok(ExitCode::SUCCESS);
    }
    let mut out = output::stdout();
    match (blame.event.zip(step), call) {
        (Some((event, step)), Some(call)) => {
            let verb = if blame.exact { "was" } else { "was probably" };
            writeln!(out, "{path}:{line} {verb} written at step {step} (event {event}): {call}")?;
        }
        _ => writeln!(out, "No call in the transcript is known to have written {path}:{line}.")?,
    }
    if let Some(words) = words {
        writeln!(out, "\n{}", wording::safe(words.trim()))?;
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
