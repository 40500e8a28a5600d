//! The sample runs that the binary carries, and playing one of them as if its agent were at work.

use std::collections::VecDeque;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use include_dir::{Dir, DirEntry, include_dir};

use crate::analysis::{self, Analysis};
use crate::runs::{self, Run};
use crate::source::Files;
use crate::transcript::{self, Reader};

static SAMPLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/sample-runs");

/// What a checkout may hold beside the runs. The published crate has none of it.
const NOT_SAMPLES: &[&str] = &["generator", "README.md", crate::store::FOLDER, "__pycache__"];

/// Playing starts this many events before the turn, so that it comes within seconds.
const LEAD_IN: usize = 10;

/// Fails if the folder exists.
pub fn unpack(folder: &Path) -> io::Result<()> {
    fn write(dir: &Dir, root: &Path) -> io::Result<()> {
        fs::create_dir(root.join(dir.path()))?;
        let is_sample = |entry: &&DirEntry| {
            !NOT_SAMPLES.iter().any(|name| {
                entry.path() == Path::new(name) || entry.as_dir().is_some_and(|dir| dir.path().ends_with(name))
            })
        };
        dir.entries().iter().filter(is_sample).try_for_each(|entry| match entry {
            DirEntry::Dir(inner) => write(inner, root),
            DirEntry::File(file) => fs::write(root.join(file.path()), file.contents()),
        })
    }
    write(&SAMPLES, folder)
}

/// A finished run that has been taken back in time. Only ever use it on an unpacked copy.
pub struct Playback {
    analysis: Analysis,
    workspace: PathBuf,
    log: fs::File,
    reader: Reader,
    lines: VecDeque<String>,
    /// Its reports and its `run.json`, which come back at the end.
    withheld: Vec<(PathBuf, Vec<u8>)>,
    written: Files,
}

impl Playback {
    /// Rewinds the first run in which a behaviour leaves the library, since that is the one worth watching.
    pub fn rewind(folder: &Path) -> anyhow::Result<Option<Self>> {
        let (sites, _) = runs::sites(folder)?;
        let with_a_turn = |site| {
            let run = Run::load(site, transcript::summarize);
            let analysis = analysis::analyse(&run)?;
            let turn = analysis.turning_points(&run).first()?.event;
            Some((run.folder?, run.workspace?, run.log?, run.inventory, analysis, turn))
        };
        let Some((folder, workspace, log, inventory, analysis, turn)) = sites.iter().find_map(with_a_turn) else {
            return Ok(None);
        };
        let metadata = folder.join("run.json");
        let mut labels: serde_json::Value = serde_json::from_slice(&fs::read(&metadata)?)?;
        labels["status"] = "running".into();
        labels["metrics"] = serde_json::json!({});

        let reports = inventory.into_iter().map(|(path, _)| path).filter(|path| path.is_file());
        let mut withheld = Vec::new();
        // `run.json` comes last, so that a run that says it has finished has its results.
        for path in reports.filter(|path| *path != log.path && *path != metadata).chain([metadata.clone()]) {
            withheld.push((path.clone(), fs::read(&path)?));
            fs::remove_file(path)?;
        }
        fs::write(metadata, labels.to_string())?;
        let lines = fs::read_to_string(&log.path)?.split_inclusive('\n').map(str::to_owned).collect();
        let (reader, log) = (Reader::new(&log), fs::File::create(&log.path)?);
        let written = analysis.code.files.clone();
        let mut playback = Self { analysis, workspace, log, reader, lines, withheld, written };
        while playback.advance()?.is_some_and(|events| events + LEAD_IN < turn) {}
        Ok(Some(playback))
    }

    /// Appends one line, with the workspace as it then stood. Gives the number of events so far, until the end.
    fn advance(&mut self) -> io::Result<Option<usize>> {
        let Some(line) = self.lines.pop_front() else { return Ok(None) };
        self.log.write_all(line.as_bytes())?;
        self.reader.refresh();
        let events = self.reader.snapshot().len();
        self.show(self.analysis.files_at(events.saturating_sub(1)).0)?;
        Ok(Some(events))
    }

    /// Plays the rest, asking `is_wanted` before each line.
    pub fn play(mut self, mut is_wanted: impl FnMut() -> bool) -> io::Result<()> {
        while !self.lines.is_empty() {
            if !is_wanted() {
                return Ok(());
            }
            self.advance()?;
        }
        self.show(self.analysis.code.files.clone())?;
        self.withheld.iter().try_for_each(|(path, bytes)| fs::write(path, bytes))
    }

    fn show(&mut self, files: Files) -> io::Result<()> {
        for path in self.written.paths().filter(|path| !files.contains(path)) {
            fs::remove_file(self.workspace.join(path))?;
        }
        for path in files.paths().filter(|path| files.text(path) != self.written.text(path)) {
            let target = self.workspace.join(path);
            target.parent().map(fs::create_dir_all).transpose()?;
            fs::write(target, files.text(path).map_or("", |text| text))?;
        }
        self.written = files;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::runs::Status;

    #[test]
    fn a_played_run_changes_step_by_step_and_ends_as_it_was_recorded() {
        let scratch = tempfile::tempdir().unwrap();
        let folder = scratch.path().join("samples");
        unpack(&folder).unwrap();
        let everything = || crate::store::workspace_hash(&Files::load(&folder).0);
        let recorded = everything();
        let playback = Playback::rewind(&folder).unwrap().unwrap();
        let place = playback.workspace.parent().unwrap().to_owned();
        let mut workspaces = Vec::new();
        let look = || {
            let run = Run::load(&runs::sites(&place).unwrap().0[0], transcript::summarize);
            assert_eq!((run.declared_status, run.has_report), (Some(Status::Running), false));
            workspaces.push(crate::store::workspace_hash(&Files::load(&run.workspace.unwrap()).0));
            true
        };
        playback.play(look).unwrap();
        workspaces.dedup();
        assert!(workspaces.len() > 2);
        assert_eq!(everything(), recorded);
    }
}
