//! `rundown init`: a commented `rundown.toml` from what the runs themselves suggest.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use rayon::prelude::*;

use super::output;
use crate::analysis::{self, Analysis};
use crate::live::{self, Cache};
use crate::runs::{self, Run, Site, SiteKind};
use crate::source::{Ecosystem, Zone};
use crate::wording;

/// At most this many runs are read, spread evenly over the folder.
const EXAMINED: usize = 24;
const MOST_BEHAVIOURS: usize = 12;

/// Write a commented rundown.toml from what is inferred; it overwrites nothing
#[derive(clap::Args)]
#[command(after_help = "Example:\n  rundown init runs/ && $EDITOR runs/rundown.toml")]
pub struct Args {
    /// A folder of runs, or one run
    #[arg(default_value = ".")]
    path: PathBuf,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let target = args.path.join("rundown.toml");
    anyhow::ensure!(args.path.is_dir(), "{} is not a folder", args.path.display());
    anyhow::ensure!(target.symlink_metadata().is_err(), "{} is already there, and is left as it is", target.display());
    let (sites, unreadable) = runs::sites(&args.path)?;
    output::warnings(&unreadable);
    anyhow::ensure!(!sites.is_empty(), "no runs in {}; looked for {}", args.path.display(), runs::LOOKED_FOR);
    let (cache, stride) = (Cache::of_user(), sites.len().div_ceil(EXAMINED));
    let runs: Vec<_> = sites
        .par_iter()
        .step_by(stride)
        .filter(|site| site.kind != SiteKind::Workspace || sites.iter().all(|site| site.kind == SiteKind::Workspace))
        .map(|site| live::read(site, &cache))
        .collect();
    let analyses: Vec<_> = runs.par_iter().filter_map(analysis::analyse).collect();
    let text = config(&sites, &runs, &analyses);
    let written = std::fs::File::create_new(&target).and_then(|mut file| file.write_all(text.as_bytes()));
    written.with_context(|| target.display().to_string())?;
    output::note(format_args!("Wrote {}. Its settings are commented out until you choose them.", target.display()));
    Ok(ExitCode::SUCCESS)
}

/// Every setting is commented out, so that a guess changes no answer until someone has read it.
fn config(sites: &[Site], runs: &[Run], analyses: &[Analysis]) -> String {
    let section = |about: &str, settings: Vec<String>| {
        let about = about.lines().map(|line| format!("# {line}\n"));
        let lines = about.chain(settings.iter().map(|setting| format!("#{}\n", wording::one_line(setting))));
        (!settings.is_empty()).then(|| lines.collect::<String>())
    };
    let layout = layout(runs).map(|layout| setting("layout", layout));
    let reference = sites.iter().find(|site| site.kind == SiteKind::Workspace && !site.is_root);
    let reference = setting("reference", reference.map_or("reference", |site| &site.id));
    let zones = [("library", Zone::Library), ("demo", Zone::Demo), ("tests", Zone::Tests)]
        .map(|(key, zone)| (key, globs(analyses, zone)))
        .into_iter()
        .filter(|(_, globs)| !globs.is_empty())
        .map(|(key, globs)| setting(key, globs));
    let names = analyses.iter().flat_map(|analysis| &analysis.audit.behaviours).map(|behaviour| &*behaviour.name);
    let behaviours = commonest(names).into_iter().take(MOST_BEHAVIOURS);
    let oracle = oracle(analyses)
        .map(|command| [String::from("[oracle]"), setting("command", command), setting("timeout", "10m")]);
    let heading = format!(
        "# Inferred from {}. To use a setting, remove the # before it.\n\
         # Paths are relative to this file, and may hold {{run}} or any label. Globs are relative to the workspace.\n",
        wording::counted(runs.len(), "run")
    );
    let sections = [
        Some(heading),
        section("Labels from folder names. Rename them freely.", Vec::from_iter(layout)),
        section("The original library, for the module diff. It is not listed as a run.", vec![reference]),
        section("The zones as they were inferred. Set one only to correct it.", zones.collect()),
        section(
            "The behaviours that were inferred, the commonest first. Naming any replaces them all.\n\
             Each may also have `terms`, more words for it, and `tests`, globs over the ids of its tests.",
            behaviours.flat_map(|name| ["[[behaviour]]".into(), setting("name", name)]).collect(),
        ),
        section(
            "How `rundown ablate` runs the tests: a guess from the language. Without `runner` there is no sandbox.",
            oracle.into_iter().flatten().collect(),
        ),
    ];
    sections.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

fn setting(key: &str, value: impl Into<serde_json::Value>) -> String {
    // JSON's strings and lists are TOML's too, and stay on one line.
    format!("{key} = {}", value.into())
}

fn commonest<'a>(names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut counts: BTreeMap<_, usize> = BTreeMap::new();
    names.for_each(|name| *counts.entry(name).or_default() += 1);
    let mut names: Vec<_> = counts.keys().copied().collect();
    names.sort_by_key(|name| std::cmp::Reverse(counts[name]));
    names
}

/// Where all runs lie at one depth, each level takes the name of the label that it repeats, if there is one.
fn layout(runs: &[Run]) -> Option<String> {
    let ids: Vec<Vec<_>> = runs.iter().map(|run| run.id.split('/').collect()).collect();
    let depth = Some(ids.first()?.len()).filter(|depth| *depth > 1 && ids.iter().all(|id| id.len() == *depth))?;
    let level = |level: usize| {
        let is_repeated = |label: &&String| {
            runs.iter().zip(&ids).all(|(run, id)| run.labels.get(*label).is_some_and(|value| value == id[level]))
        };
        let unnamed = match level {
            0 => "condition".into(),
            _ if level + 1 == depth => "replicate".into(),
            _ => format!("level{}", level + 1),
        };
        let is_taken = runs.iter().any(|run| run.labels.contains_key(&unnamed));
        let unnamed = if is_taken { format!("level{}", level + 1) } else { unnamed };
        format!("{{{}}}", runs[0].labels.keys().find(is_repeated).unwrap_or(&unnamed))
    };
    Some((0..depth).map(level).collect::<Vec<_>>().join("/"))
}

/// For each file of a zone, the widest folder that holds no code of another zone, or else the file itself.
fn globs(analyses: &[Analysis], zone: Zone) -> Vec<String> {
    let sources = || analyses.iter().flat_map(|analysis| &analysis.code.sources);
    let folders = |path: &str| path.match_indices('/').map(|(at, _)| path[..at].to_owned()).collect::<Vec<_>>();
    let shared: BTreeSet<_> =
        sources().filter(|source| source.zone != zone).flat_map(|source| folders(&source.path)).collect();
    let glob = |path: &str| match folders(path).into_iter().find(|folder| !shared.contains(folder)) {
        Some(folder) => globset::escape(&folder) + "/**",
        None => globset::escape(path),
    };
    let globs: BTreeSet<_> = sources().filter(|source| source.zone == zone).map(|source| glob(&source.path)).collect();
    globs.into_iter().collect()
}

fn oracle(analyses: &[Analysis]) -> Option<&'static str> {
    let command = |ecosystem| match ecosystem {
        Ecosystem::Python => Some("python3 -m pytest --junitxml={report}"),
        Ecosystem::Node => Some("node --test --test-reporter=junit --test-reporter-destination={report}"),
        Ecosystem::Go => Some("go test -json ./... > {report}"),
        Ecosystem::Cargo | Ecosystem::Jvm | Ecosystem::DotNet => None,
    };
    let library = analyses.iter().flat_map(|analysis| analysis.code.in_zone(Zone::Library));
    commonest(library.filter_map(|(_, source)| command(Ecosystem::of(source.language)?))).first().copied()
}
