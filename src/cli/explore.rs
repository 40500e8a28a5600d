//! `rundown [PATH]`: the explorer, or the list when there is no terminal.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::list;
use super::watch::Watching;
use crate::preferences::{Depth, Preferences};
use crate::runs;
use crate::table::Sort;
use crate::tui::{self, Place, Start, Study, Tab};

#[derive(clap::Args)]
#[group(id = "explore")]
pub struct Args {
    /// A folder of runs, one run, a workspace or a transcript
    #[arg(default_value = ".")]
    path: PathBuf,
    #[command(flatten)]
    view: View,
}

#[derive(clap::Args)]
pub struct View {
    /// Only runs that fit every term: LABEL:VALUE, METRIC>NUMBER, -TERM or free text
    #[arg(long, value_name = "QUERY", allow_hyphen_values = true, help_heading = "View")]
    filter: Option<String>,
    /// Order by a label or metric; -FIELD puts the largest first
    #[arg(long, value_name = "FIELD", allow_hyphen_values = true, help_heading = "View")]
    sort: Option<Sort>,
    /// Group runs by a label
    #[arg(long, value_name = "LABEL", help_heading = "View")]
    group: Option<String>,
    /// Open the live screen; PATH need not exist yet
    #[arg(long, help_heading = "View")]
    live: bool,
    /// Open the run with this id
    #[arg(long, value_name = "ID", help_heading = "View")]
    run: Option<String>,
    /// Show that run beside this one
    #[arg(long, value_name = "ID", requires = "run", help_heading = "View")]
    beside: Option<String>,
    /// Open a screen about all the runs; --group is the label that it sets them apart by
    #[arg(long = "view", value_name = "VIEW", value_enum, help_heading = "View")]
    screen: Option<tui::View>,
    /// The value of that label to compare with
    #[arg(long, value_name = "VALUE", requires = "screen", help_heading = "View")]
    baseline: Option<String>,
    /// The label that pairs runs
    #[arg(long, value_name = "LABEL", requires = "screen", help_heading = "View")]
    pair: Option<String>,
    /// The metric that runs across the scatter
    #[arg(long, value_name = "METRIC", requires = "screen", help_heading = "View")]
    across: Option<String>,
    /// The metric that runs up the scatter
    #[arg(long, value_name = "METRIC", requires = "screen", help_heading = "View")]
    upwards: Option<String>,
    /// Which verdicts that screen rests on
    #[arg(long, value_enum, default_value_t, help_heading = "View")]
    verdicts: crate::compare::Verdicts,
    /// Open this tab of the run
    #[arg(long, value_enum, help_heading = "View")]
    tab: Option<Tab>,
    /// Open the transcript at this event, numbered as by `show`
    #[arg(long, value_name = "N", help_heading = "View")]
    event: Option<usize>,
    /// Open the audit at this behaviour
    #[arg(long, alias = "behavior", value_name = "NAME", help_heading = "View")]
    behaviour: Option<String>,
    /// Open a file of the workspace
    #[arg(long, value_name = "PATH[:LINE]", help_heading = "View")]
    file: Option<String>,
    /// Open the audit's checklist and findings
    #[arg(long, help_heading = "View")]
    checklist: bool,
    /// Show the code as it stood after this event, numbered as by `show`
    #[arg(long, value_name = "N", help_heading = "View")]
    as_at: Option<usize>,
    /// dark, light, ember, paper, high-contrast, colour-blind, or one of your own
    #[arg(long, value_name = "NAME", help_heading = "Look")]
    theme: Option<String>,
    /// How many colours to use, where the terminal does not say
    #[arg(long, alias = "colors", value_enum, help_heading = "Look")]
    colours: Option<Depth>,
    /// Draw with ASCII characters only
    #[arg(long, help_heading = "Look")]
    ascii: bool,
    #[command(flatten)]
    watching: Watching,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    if let Some(command) = mistyped_command(&args.path).filter(|_| !args.view.live) {
        anyhow::bail!("there is no folder or command `{}`; the nearest command is `{command}`", args.path.display());
    }
    open(args.path, args.view)
}

/// A mistyped command is taken for the path, so clap cannot suggest the right one.
fn mistyped_command(path: &Path) -> Option<String> {
    let word = path.to_str().filter(|_| !path.exists())?;
    let cli = <super::Cli as clap::CommandFactory>::command();
    let distances = cli.get_subcommands().map(|command| (strsim::osa_distance(command.get_name(), word), command));
    let (distance, nearest) = distances.min_by_key(|(distance, _)| *distance)?;
    (distance <= word.len() / 3).then(|| nearest.get_name().to_owned())
}

pub fn has_terminal() -> bool {
    std::io::stdout().is_terminal() && std::io::stdin().is_terminal()
}

pub fn open(path: PathBuf, view: View) -> anyhow::Result<ExitCode> {
    let filter =
        view.filter.as_deref().map(str::parse).transpose().map_err(|why| anyhow::anyhow!("in --filter, {why}"))?;
    if !has_terminal() {
        return list::run(&list::Args {
            path,
            audit: true,
            filter,
            sort: view.sort,
            group: view.group,
            ..Default::default()
        });
    }
    if !path.exists() && !view.live {
        runs::locate(&path)?;
    }
    let mut preferences = Preferences::of_user();
    preferences.theme = view.theme.unwrap_or(preferences.theme);
    preferences.colours = view.colours.or(preferences.colours);
    preferences.ascii |= view.ascii;
    let query = view.filter.clone().unwrap_or_default();
    let study = Study {
        query,
        by: view.group.clone(),
        baseline: view.baseline,
        pair: view.pair,
        across: view.across,
        upwards: view.upwards,
        verdicts: view.verdicts,
    };
    let start = Start {
        study: view.screen.map(|screen| (screen, study)),
        beside: view.beside,
        path,
        filter: view.filter.unwrap_or_default(),
        sort: view.sort.unwrap_or_default(),
        group: view.group,
        live: view.live,
        run: view.run,
        place: Place {
            tab: view.tab,
            event: view.event,
            behaviour: view.behaviour,
            file: view.file,
            checklist: view.checklist,
            moment: view.as_at,
        },
    };
    let signal = tui::explore(start, &preferences, view.watching.options())?;
    Ok(signal.map_or(ExitCode::SUCCESS, |signal| ExitCode::from(128 + signal)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_word_close_to_a_command_is_taken_for_one() {
        let guesses = ["lst", "comapre", "runs", "no/such/folder"].map(|word| mistyped_command(word.as_ref()));
        assert_eq!(guesses, [Some("list".into()), Some("compare".into()), None, None]);
    }
}
