//! One walk of a run's folder, which notes the state of each file and places the watches.

use std::path::{Path, PathBuf};

use super::inputs::Inputs;
use super::notifier::Notifier;
use crate::input::{self, Limit};
use crate::runs::{Site, SiteKind};

/// The state of a run's files, taken before they are read so that no change can slip in between.
#[derive(Default)]
pub struct Stamps {
    pub workspace: Inputs,
    pub rest: Vec<(PathBuf, u64)>,
    /// A file could change without that showing here.
    pub unsettled: bool,
    files: u64,
}

impl Stamps {
    pub fn take(site: &Site, notifier: Option<&Notifier>) -> Self {
        let mut stamps = Self::default();
        if !matches!(site.kind, SiteKind::Log(_)) {
            stamps.folder(site, &site.path, notifier);
        }
        stamps
    }

    fn folder(&mut self, site: &Site, folder: &Path, notifier: Option<&Notifier>) {
        notifier.inspect(|notifier| notifier.watch(folder));
        let mut entries: Vec<_> =
            folder.read_dir().into_iter().flatten().flatten().map(|entry| (entry.path(), entry)).collect();
        entries.sort_by(|a, b| a.0.cmp(&b.0));
        let at_top = folder == site.path;
        let in_workspace = match site.kind {
            SiteKind::Folder => folder.starts_with(site.path.join("workspace")),
            _ => {
                !folder.starts_with(site.path.join("results"))
                    && !folder.starts_with(site.path.join(crate::store::FOLDER))
            }
        };
        for (path, entry) in entries {
            self.files += 1;
            let Ok(metadata) = (if at_top { path.metadata() } else { entry.metadata() }) else { continue };
            if self.files > Limit::Files.get() {
                self.unsettled = true;
                return;
            } else if !metadata.is_dir() {
                let mut stamp = Inputs::default();
                stamp.file(&metadata);
                if metadata.is_symlink() {
                    path.metadata().iter().filter(|target| target.is_file()).for_each(|target| stamp.file(target));
                }
                self.unsettled |= !stamp.is_settled();
                if in_workspace {
                    self.workspace.value((&path, stamp.fingerprint()));
                }
                if !in_workspace || at_top {
                    self.rest.push((path, stamp.fingerprint()));
                }
            } else if (at_top && path.ends_with(crate::store::FOLDER)) || !input::is_generated_folder(&path) {
                self.rest.extend(at_top.then(|| (path.clone(), 0)));
                self.folder(site, &path, notifier);
            }
        }
    }
}
