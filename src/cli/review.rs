//! `rundown review`: sign or overturn a verdict, tag and bookmark, and see how far reviewers agree.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, ensure};
use serde_json::json;

use super::output::{self, Format};
use super::{load, sheets};
use crate::analysis::{self, Analysis};
use crate::audit::Verdict;
use crate::compare::Sheet;
use crate::review::{self, Entry, Reviews};
use crate::runs::{self, Run};
use crate::source::Files;
use crate::{report, transcript};

const EXAMPLES: &str = "\
Examples:
  rundown review runs/c3/r1 --behaviour sort --verdict dead --reviewer me --note 'the demo sorts'
  rundown review runs/c3/r1 --tag shortcut --event 213
  rundown review runs/c3/r1
  rundown review runs/ --agreement";

/// Record a verdict, tag or bookmark on a run, or list those that it has
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, group(clap::ArgGroup::new("mark")), group(
    clap::ArgGroup::new("entry").args(["verdict", "tag", "bookmark"])
))]
pub struct Args {
    /// A run; with --agreement, a folder of runs
    run: PathBuf,
    /// The behaviour to judge, or whose reviews to list
    #[arg(long, value_name = "NAME", alias = "behavior")]
    behaviour: Option<String>,
    /// routed, split, dead, absent, missing or unknown; or ND, L2 or L1
    #[arg(long, requires = "behaviour")]
    verdict: Option<Verdict>,
    /// By default RUNDOWN_REVIEWER, or your login name
    #[arg(long, value_name = "WHO")]
    reviewer: Option<String>,
    #[arg(long, value_name = "TEXT", requires = "entry", allow_hyphen_values = true)]
    note: Option<String>,
    /// Tag the run, or one event
    #[arg(long, group = "mark", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    tag: Option<String>,
    /// Bookmark the run, or one event
    #[arg(long, group = "mark")]
    bookmark: bool,
    /// The event to tag or bookmark, counted from 0
    #[arg(long, value_name = "N", requires = "mark")]
    event: Option<usize>,
    /// Take the tag or bookmark off
    #[arg(long, requires = "mark")]
    remove: bool,
    /// Cohen's kappa for each two reviewers, and their disagreements
    #[arg(long, conflicts_with_all = ["entry", "behaviour"])]
    agreement: bool,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    if args.agreement {
        let rows = load::survey(&runs::sites(&args.run)?.0, true);
        rows.iter().flat_map(|row| row.warnings()).for_each(|warning| output::note(format_args!("warning: {warning}")));
        let agreements =
            review::agreements(rows.iter().filter_map(|row| Some((row.id.as_str(), &row.analysed.as_ref()?.reviews))));
        let nothing = "No two reviewers have judged the same behaviour.";
        return print(args, &json!({"agreements": agreements}), &report::agreement_sheets(&agreements), nothing);
    }
    let run = runs::open(&args.run)?;
    let (analysis, no_files) = (analysis::analyse(&run), Files::default());
    let files = analysis.as_ref().map_or(&no_files, |analysis| &analysis.code.files);
    if let Some(entry) = entry(args, &run, analysis.as_ref())? {
        let reviewer =
            args.reviewer.clone().or_else(review::usual_reviewer).context("say who you are with --reviewer")?;
        let record = review::add(&run, files, &reviewer, entry, args.note.as_deref())?;
        if args.format == Format::Json {
            output::json(&record)?;
            return Ok(ExitCode::SUCCESS);
        }
    }
    let (mut reviews, warnings) = Reviews::load(&run, files);
    output::warnings(&warnings);
    reviews.reviews.retain(|review| args.behaviour.as_ref().is_none_or(|name| *name == review.behaviour));
    print(args, &reviews, &report::review_sheets(&reviews), "No reviews, tags or bookmarks.")
}

/// What the arguments ask to store, if anything.
fn entry(args: &Args, run: &Run, analysis: Option<&Analysis>) -> anyhow::Result<Option<Entry>> {
    if let Some((name, verdict)) = args.behaviour.clone().zip(args.verdict) {
        let known = analysis.map_or(&[][..], |analysis| &analysis.audit.behaviours);
        let names = || known.iter().map(|behaviour| behaviour.name.as_str()).collect::<Vec<_>>().join(", ");
        let behaviour = known.iter().find(|behaviour| behaviour.name == name);
        let behaviour =
            behaviour.with_context(|| format!("{} has no behaviour `{name}`; it has: {}", run.id, names()))?;
        return Ok(Some(Entry::Verdict { behaviour: name, verdict, computed: Some(behaviour.verdict) }));
    }
    let (event, removed) = (args.event, args.remove);
    if let Some(event) = event.filter(|_| !removed) {
        let events = run.log.as_ref().map_or(0, |log| transcript::open(log).len());
        ensure!(event < events, "there is no event {event}: {} has {events}, counted from 0", run.id);
    }
    let tag = args.tag.clone().map(|tag| Entry::Tag { tag, event, removed });
    Ok(tag.or(args.bookmark.then_some(Entry::Bookmark { event, removed })))
}

fn print(args: &Args, json: &impl serde::Serialize, tables: &[Sheet], nothing: &str) -> anyhow::Result<ExitCode> {
    match args.format {
        Format::Json => output::json(json)?,
        Format::Text if tables.is_empty() => output::note(nothing),
        Format::Text => sheets::print_text(tables)?,
    }
    Ok(ExitCode::SUCCESS)
}
