//! One folder's entries, sorted, with links resolved and nothing opened.

use std::path::{Path, PathBuf};

use crate::input::Warning;

const MANIFESTS: &[&str] = &[
    "pyproject.toml",
    "setup.py",
    "setup.cfg",
    "package.json",
    "angular.json",
    "Cargo.toml",
    "go.mod",
    "pom.xml",
    "build.gradle",
    "build.gradle.kts",
    "CMakeLists.txt",
];
const CODE: &[&str] =
    &["py", "js", "mjs", "cjs", "jsx", "ts", "mts", "tsx", "java", "c", "h", "cc", "cpp", "hpp", "cs", "rs", "go"];
const NEVER_LOGS_OR_REPORTS: &[&str] = &[
    "md", "toml", "yaml", "yml", "html", "css", "png", "jpg", "jpeg", "gif", "svg", "webm", "mp4", "pdf", "pyc", "sh",
    "cast", "lock",
];

#[derive(Debug, Default)]
pub struct Listing {
    pub files: Vec<PathBuf>,
    pub folders: Vec<PathBuf>,
    /// Those of `folders` that are symbolic links.
    pub linked: Vec<PathBuf>,
    /// Pipes, devices and links to nothing.
    pub unusable: Vec<Warning>,
}

impl Listing {
    pub fn read(folder: &Path) -> Result<Self, Warning> {
        let mut listing = Self::default();
        for entry in folder.read_dir().map_err(|error| Warning::new(folder, error))?.flatten() {
            let path = entry.path();
            let is_link = entry.file_type().is_ok_and(|kind| kind.is_symlink());
            match if is_link { path.metadata().map(|target| target.file_type()) } else { entry.file_type() } {
                Ok(kind) if kind.is_file() => listing.files.push(path),
                Ok(kind) if kind.is_dir() => {
                    listing.linked.extend(is_link.then(|| path.clone()));
                    listing.folders.push(path);
                }
                Ok(_) => listing.unusable.push(Warning::new(path, "not a regular file")),
                Err(error) => listing.unusable.push(Warning::new(path, error)),
            }
        }
        // In one folder this is the order of paths, and much quicker.
        listing.files.sort_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
        listing.folders.sort_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
        listing.unusable.sort_by(|a, b| a.path.cmp(&b.path));
        Ok(listing)
    }

    pub fn has_file(&self, name: &str) -> bool {
        self.files.iter().any(|path| name_of(path) == name)
    }

    pub fn has_folder(&self, name: &str) -> bool {
        self.folders.iter().any(|path| name_of(path) == name)
    }

    pub fn has_manifest(&self) -> bool {
        self.files
            .iter()
            .any(|path| MANIFESTS.contains(&name_of(path)) || ["csproj", "sln"].contains(&extension_of(path)))
    }

    pub fn has_code(&self) -> bool {
        self.files.iter().any(|path| CODE.contains(&extension_of(path)))
    }

    /// One run, however many logs it holds.
    pub fn is_marked_run(&self) -> bool {
        self.has_file("run.json") || self.has_folder("workspace") || self.is_harbor_trial()
    }

    pub fn is_harbor_trial(&self) -> bool {
        let has_steps = self.has_folder("steps") && self.has_file("config.json") && self.has_file("result.json");
        has_steps || (self.has_folder("agent") && (self.has_folder("verifier") || self.has_file("config.json")))
    }
}

pub fn name_of(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}

pub fn extension_of(path: &Path) -> &str {
    path.extension().and_then(|extension| extension.to_str()).unwrap_or_default()
}

/// Files are told by content; this only spares opening code, prose and pictures.
pub fn is_worth_opening(path: &Path) -> bool {
    let extension = extension_of(path);
    !CODE.contains(&extension) && !NEVER_LOGS_OR_REPORTS.contains(&extension) && !MANIFESTS.contains(&name_of(path))
}

/// `path` below `root`, with `/`.
pub fn relative(root: &Path, path: &Path) -> String {
    let parts: Vec<_> = path.strip_prefix(root).unwrap_or(path).iter().map(|part| part.to_string_lossy()).collect();
    parts.join("/")
}
