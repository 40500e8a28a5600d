//! `rundown history`: when the verdicts turned, how the agent checked its work, and what it claimed.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use serde_json::{Value, json};

use super::load::open_run;
use super::output::{self, Format};
use crate::analysis;
use crate::history::Fact;
use crate::wording;

/// The steps of a fact that are listed as text.
const LISTED_STEPS: usize = 8;

/// Show when behaviours left the library, how the agent checked its work, and what it claimed
#[derive(clap::Args)]
#[command(after_help = "Example:\n  rundown history runs/c3/r1")]
pub struct Args {
    /// A run's folder, or a transcript
    run: PathBuf,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let (run, transcript) = open_run(&args.run)?;
    output::warnings(run.all_warnings());
    let transcript = transcript.with_context(|| format!("{} has no transcript", args.run.display()))?;
    let no_code = || format!("{} has no workspace, and no code can be replayed from it", args.run.display());
    let analysis = analysis::analyse_with(&run, &transcript).with_context(no_code)?;
    let story =
        analysis.story.as_ref().with_context(|| format!("the transcript of {} has no events", args.run.display()))?;
    let points = analysis.turning_points(&run);
    let steps = |fact: &Fact| -> Vec<u32> {
        fact.events.iter().filter_map(|event| transcript.entry(*event)).map(|entry| entry.step).collect()
    };
    if args.format == Format::Json {
        let fact = |fact: &Fact| json!({"name": fact.kind.names().0, "count": fact.events.len(), "events": fact.events, "steps": steps(fact)});
        output::json(&json!({
            "turning_points": points, "claims": story.claims, "facts": story.facts.iter().map(fact).collect::<Vec<Value>>(),
            "chart": story.chart, "timeline": story.history.timeline.marks, "gaps": story.history.replay.gaps,
            "partial": analysis.audit.partial,
        }))?;
        return Ok(ExitCode::SUCCESS);
    }
    let mut out = output::stdout();
    let claims =
        story.claims.iter().map(|claim| format!("The agent says \"{}\", but {}.", claim.quote, claim.contradiction));
    let mut lines: Vec<String> = points.iter().map(|point| format!("⚑ {point}")).collect();
    if lines.is_empty() {
        let displaced = analysis.audit.verdict.is_displaced();
        lines.push(
            if displaced {
                "The transcript does not show when the verdict turned."
            } else {
                "No behaviour is known to have left the library."
            }
            .to_owned(),
        );
    }
    for line in lines.into_iter().chain(claims).chain([String::new()]) {
        writeln!(out, "{}", wording::one_line(&line))?;
    }
    let row = |fact: &Fact| {
        let mut steps: Vec<String> = steps(fact).iter().map(u32::to_string).collect();
        if steps.len() > LISTED_STEPS {
            steps.splice(LISTED_STEPS - 1..steps.len() - 1, ["…".to_owned()]);
        }
        let listed = if steps.is_empty() { String::new() } else { format!("at step {}", steps.join(", ")) };
        vec![fact.kind.names().1.to_owned(), fact.events.len().to_string(), listed]
    };
    output::aligned(&mut out, &story.facts.iter().map(row).collect::<Vec<_>>())?;
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
