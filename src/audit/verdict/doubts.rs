//! What could not be seen, and the verdicts that it withdraws.

use super::{Judge, Ruling};
use crate::audit::Verdict;
use crate::source::Zone;

impl Judge<'_, '_> {
    /// Withdraws a verdict that rests on not having seen something, where something could not be seen.
    pub fn with_doubts(&self, ruling: Ruling) -> Ruling {
        let (scene, code) = (self.scene, self.scene.subject.code);
        let rests_on_nothing_there = matches!(ruling.verdict, Verdict::Absent | Verdict::Missing | Verdict::Unknown)
            && ruling.placeholders.is_empty();
        let is_proven = ruling.outside.iter().any(|share| scene.stand_ins.contains_key(&share.def));
        let unread = |zone: Zone| {
            let mut unsupported = code
                .files
                .paths()
                .filter(|path| crate::source::Language::is_unsupported_code(path) && code.zone_of(path) == zone);
            let unparsed = || {
                code.in_zone(zone)
                    .find(|(_, source)| source.syntax.error_line.is_some() || code.files.text(&source.path).is_none())
            };
            let unsupported = unsupported.next().map(|path| format!("{path} is in a language that is not analysed"));
            unsupported.or_else(|| unparsed().map(|(_, source)| format!("{} could not be parsed", source.path)))
        };
        let opaque = || {
            let (def, line) = scene.graph.opaque.iter().filter(|(def, _)| self.reach().contains(**def)).min()?;
            Some(format!(
                "{}:{line} reaches code by a name that is only known when it runs",
                scene.program.source(*def).path
            ))
        };
        let doubt = match ruling.verdict {
            _ if is_proven => None,
            Verdict::Absent | Verdict::Dead | Verdict::Split if scene.suite.is_empty() => {
                Some("there are no tests and no report to say what is tested".into())
            }
            _ if rests_on_nothing_there && scene.subject.is_partial => {
                Some("only part of the workspace can be seen".into())
            }
            Verdict::Unknown => {
                opaque().or_else(|| [Zone::Demo, Zone::Tests, Zone::Library].into_iter().find_map(unread))
            }
            _ if rests_on_nothing_there => unread(Zone::Library),
            Verdict::Dead => opaque(),
            _ => None,
        };
        match doubt {
            Some(doubt) => Ruling { verdict: Verdict::Unknown, outside: Vec::new(), doubt: Some(doubt), ..ruling },
            // A helper that the tests reach some other way is no part of what lies unused.
            None if ruling.verdict == Verdict::Dead => Ruling {
                library: ruling.library.into_iter().filter(|def| !self.reach().contains(*def)).collect(),
                ..ruling
            },
            None => ruling,
        }
    }
}
