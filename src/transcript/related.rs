//! Which logs belong to one run.

use std::path::{Path, PathBuf};

use rustc_hash::{FxHashMap, FxHashSet};

use super::formats::atif;
use super::log::Log;
use super::reader::summarize;
use super::sniff::sniff;

/// One log for each conversation: the fuller of two tellings, with its subagents and continuations under it.
/// Files that a log names, and a `subagents` folder beside it, are found even if they were not passed.
pub fn combine(mut logs: Vec<Log>) -> Vec<Log> {
    let mut taken = FxHashSet::default();
    for log in &mut logs {
        if !taken.contains(&log.path) {
            attach_files(log, &mut vec![log.path.clone()]);
            taken.extend(log.more.iter().flat_map(|(more, _)| more.paths()));
        }
    }
    logs.retain(|log| !taken.contains(&log.path));
    let (children, mut logs): (Vec<_>, Vec<_>) = logs.into_iter().partition(|log| log.identity.parent.is_some());
    // Each telling of a conversation takes its subagents, since it is not yet known which will be kept.
    let mut adopted = FxHashSet::default();
    for log in &mut logs {
        adopt(log, &mut children.iter().collect(), &mut adopted);
    }
    logs.extend(children.into_iter().filter(|child| !adopted.contains(&child.path)));
    fullest(logs)
}

/// All the logs of one run's folder as one, in the order of their first events.
pub fn join(logs: Vec<Log>) -> Option<Log> {
    let mut logs = combine(logs);
    // A trajectory in the interchange format is a conversion of the agent's own log, under another id.
    if logs.iter().any(|log| log.format == atif::FORMAT.name) {
        logs.retain(|log| log.format == atif::FORMAT.name);
    }
    if logs.len() > 1 {
        logs.sort_by_cached_key(|log| (log.identity.parent.is_some(), summarize(log).first_time, log.path.clone()));
    }
    let mut logs = logs.into_iter();
    let mut first = logs.next()?;
    first.more.extend(logs.map(|log| (log.identity.parent.is_some(), log)).map(|(subagent, log)| (log, subagent)));
    Some(first)
}

fn attach_files(log: &mut Log, seen: &mut Vec<PathBuf>) {
    let folder = log.path.parent().unwrap_or(Path::new(""));
    // A log is not trusted to name a file outside its own folder.
    let inside = |name: &Path| {
        name.components().all(|part| matches!(part, std::path::Component::Normal(_) | std::path::Component::CurDir))
    };
    let named = log.identity.files.iter().filter_map(|(name, subagent)| {
        let name = Path::new(name);
        Some((folder.join(if inside(name) { name } else { Path::new(name.file_name()?) }), *subagent))
    });
    let mut files: Vec<_> = named.collect();
    if log.conversation().is_some() && log.part.is_none() {
        let own = if log.path.is_dir() && log.path.ends_with("events") {
            folder.to_owned()
        } else {
            log.path.with_extension("")
        };
        let beside = std::fs::read_dir(own.join("subagents")).into_iter().flatten().flatten();
        let mut beside: Vec<_> = beside.map(|entry| (entry.path(), true)).collect();
        beside.sort();
        files.append(&mut beside);
    }
    for (path, subagent) in files {
        if seen.contains(&path) || log.more.iter().any(|(more, _)| more.path == path) {
            continue;
        }
        seen.push(path.clone());
        for mut more in sniff(&path).unwrap_or_default() {
            attach_files(&mut more, seen);
            log.more.push((more, subagent));
        }
    }
}

fn adopt(log: &mut Log, children: &mut Vec<&Log>, adopted: &mut FxHashSet<PathBuf>) {
    let own: Vec<_> = children.extract_if(.., |child| child.identity.parent == log.identity.conversation).collect();
    for mut child in own.into_iter().cloned() {
        adopted.insert(child.path.clone());
        adopt(&mut child, children, adopted);
        log.more.push((child, true));
    }
}

fn fullest(logs: Vec<Log>) -> Vec<Log> {
    let fullness = |log: &Log| {
        let summary = summarize(log);
        (summary.tool_calls, summary.input_tokens, summary.output_tokens, summary.events, log.stamp.length)
    };
    let mut kept: Vec<Log> = Vec::new();
    let mut places = FxHashMap::default();
    for log in logs {
        let place = log.conversation().map_or(kept.len(), |id| *places.entry(id.to_owned()).or_insert(kept.len()));
        match kept.get_mut(place) {
            Some(rival) if fullness(&log) > fullness(rival) => *rival = log,
            Some(_) => {}
            None => kept.push(log),
        }
    }
    kept
}
