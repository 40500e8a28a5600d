//! Work on whole runs that a screen asks for by a key: these read and write files, so they run in the background.

use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use anyhow::Context;

use super::{Cache, Seen};
use crate::analysis;
use crate::compare::{self, Sheet, Side, Verdicts};
use crate::report::{self, Style};
use crate::runs::{DEFAULT_STALL, Run};
use crate::table::Row;
use crate::transcript::{self, Summary};

fn load(seen: &Seen) -> Run {
    Run::load(&seen.site, |log| checked_summary(seen).unwrap_or_else(|| transcript::summarize(log)))
}

fn checked_summary(seen: &Seen) -> Option<Summary> {
    seen.row.summary.clone().filter(|_| !seen.unchecked)
}

/// A screen is corrected a moment later, but a file is not.
fn checked_row(seen: &Seen) -> Row {
    if !seen.unchecked {
        return seen.row.clone();
    }
    let run = load(seen);
    let row = Row::new(&run, DEFAULT_STALL);
    Row { analysed: Some(super::analyse(&run, &row, &Cache::default())), ..row }
}

pub fn differences(both: &[Arc<Seen>; 2]) -> Vec<Sheet> {
    let runs = both.each_ref().map(|seen| load(seen));
    let analyses = runs.each_ref().map(analysis::analyse);
    let rows = both.each_ref().map(|seen| checked_row(seen));
    let side = |at: usize| Side { run: &runs[at], row: &rows[at], analysis: analyses[at].as_ref() };
    compare::side_by_side(side(0), side(1)).sheets()
}

/// Writes a report on some runs to a new file, and says what it did.
pub fn export(title: &str, runs: &[Arc<Seen>], out: &Path) -> anyhow::Result<String> {
    let style = Style::of_file(out).context("the name must end in .html or .md")?;
    let blocks = match runs {
        [only] => report::run_blocks(&load(only), 1),
        _ => {
            let (sites, mut rows): (Vec<_>, Vec<_>) =
                runs.iter().map(|seen| ((*seen.site).clone(), checked_row(seen))).unzip();
            Verdicts::Reviewed.apply(&mut rows);
            report::study_blocks(title, "condition", None, Verdicts::Reviewed, &sites, &rows)
        }
    };
    let (text, masked) = report::render(&blocks, style, true)?;
    std::fs::File::create_new(out)
        .and_then(|mut file| file.write_all(text.as_bytes()))
        .with_context(|| format!("cannot write {}", out.display()))?;
    Ok(format!("Wrote {}. Keys and tokens masked: {masked}.", out.display()))
}
