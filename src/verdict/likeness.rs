//! How much some code sounds like each behaviour. This orders suspects, and never decides a verdict.

use rustc_hash::FxHashMap;

use crate::evidence::AuditContext;
use crate::evidence::units::Unit;
use crate::evidence::versions::Versions;
use crate::evidence::words::{Word, set};
use crate::source::Zone;
use crate::source::graph::{DefId, UseKind};
use crate::source::syntax::DefKind;

// What one word is worth, by where it comes from.
/// The behaviour's name, or a term from config.
const TERM: f32 = 1.0;
/// A word of the web platform for behaviours of that kind, such as `ascending`.
const PLATFORM_WORD: f32 = 0.6;
/// A command or route that only its tests send.
const KEY: f32 = 0.55;
/// A word that only its tests have in their titles.
const TITLE_WORD: f32 = 0.4;
/// A word that only its tests' source, or only its version in the library or the reference, has.
const CODE_WORD: f32 = 0.25;

/// A factor for the words in one part of a function, and the most that the part can add: a long text matches many
/// weak words by chance.
pub struct Weight(f32, f32);
const NAME: Weight = Weight(3.0, 4.5);
/// The class around it, or the event or wrapper that it is used by.
const SURROUNDINGS: Weight = Weight(1.5, 2.0);
const FILE: Weight = Weight(1.0, 1.5);
pub const BODY: Weight = Weight(0.7, 3.0);
pub const STATEMENT: Weight = Weight(1.0, 2.5);

/// Scores this near each other are a tie.
const TIE: f32 = 0.15;

/// By topic; most topics have none.
#[derive(Clone, Debug, Default)]
pub struct Scores(Vec<(usize, f32)>);

impl Scores {
    /// Adds up the scores by topic, and keeps the best few.
    pub fn best_sums(scores: impl IntoIterator<Item = (usize, f32)>, most: usize) -> Self {
        let mut scores: Vec<_> = scores.into_iter().collect();
        scores.sort_by_key(|(topic, _)| *topic);
        let by_topic = scores.chunk_by(|one, next| one.0 == next.0);
        let mut sums: Vec<(_, f32)> = by_topic.map(|same| (same[0].0, same.iter().map(|it| it.1).sum())).collect();
        sums.sort_by(|one, other| other.1.total_cmp(&one.1));
        sums.truncate(most);
        Self(sums)
    }

    pub fn times(&self, factor: f32) -> impl Iterator<Item = (usize, f32)> {
        self.iter().map(move |(topic, score)| (topic, factor * score))
    }

    pub fn of(&self, topic: usize) -> f32 {
        self.0.iter().find(|(known, _)| *known == topic).map_or(0.0, |(_, score)| *score)
    }

    pub fn add(&mut self, topic: usize, score: f32) {
        match self.0.iter_mut().find(|(known, _)| *known == topic) {
            Some((_, sum)) => *sum += score,
            None => self.0.push((topic, score)),
        }
    }

    pub fn absorb(&mut self, other: &Self) {
        other.iter().for_each(|(topic, score)| self.add(topic, score));
    }

    pub fn iter(&self) -> impl Iterator<Item = (usize, f32)> {
        self.0.iter().copied()
    }

    pub fn retain(&mut self, holds: impl Fn(usize) -> bool) {
        self.0.retain(|(topic, _)| holds(*topic));
    }

    /// The topics with the best score, if that is at least `least`.
    pub fn leaders(&self, least: f32) -> impl Iterator<Item = (usize, f32)> {
        let best = self.iter().map(|(_, score)| score).fold(0.0, f32::max);
        self.iter().filter(move |(_, score)| *score >= least && *score >= best - TIE)
    }
}

/// For each word, the topics that it speaks for and how strongly.
#[derive(Default)]
pub struct Vocabulary(FxHashMap<Word, Vec<(usize, f32)>>);

impl Vocabulary {
    pub fn new(cx: &AuditContext, versions: &Versions) -> Self {
        let (lexicon, mut vocabulary) = (&cx.lexicon, Self::default());
        let mut add =
            |weight, words: &dyn Fn(usize) -> Vec<Word>| vocabulary.add((0..cx.topics.len()).map(words), weight);
        add(TERM, &|topic| cx.topics[topic].terms.iter().flat_map(|term| lexicon.kin(*term)).collect());
        add(PLATFORM_WORD, &|topic| cx.topics[topic].family.clone());
        add(TITLE_WORD, &|topic| cx.tests(topic).flat_map(|test| lexicon.words(&test.title)).collect());
        let keys = |test: DefId| {
            let mut keys = Vec::new();
            for statement in &cx.program.def(test).body {
                statement.walk(&mut |node| keys.extend(node.as_text().and_then(|key| lexicon.key(key))));
            }
            keys
        };
        add(KEY, &|topic| cx.tests(topic).filter_map(|test| test.def).flat_map(keys).collect());
        let bodies = |defs: Vec<DefId>| -> Vec<Word> {
            defs.iter().filter_map(|def| cx.units.by_def.get(def)).flat_map(|unit| &unit.body).copied().collect()
        };
        let is_helper = |kind, to| kind == UseKind::Calls && cx.program.zone(to) == Zone::Tests;
        add(CODE_WORD, &|topic| {
            bodies(cx.graph.reach_by(cx.tests(topic).filter_map(|test| test.def), is_helper).defs().collect())
        });
        let in_reference = reference_words(cx, versions);
        add(CODE_WORD, &|topic| [bodies(versions.named[topic].real.clone()), in_reference[topic].clone()].concat());
        vocabulary
    }

    /// Adds the words that only one topic has and that mean nothing yet. Terms may be shared.
    fn add(&mut self, by_topic: impl Iterator<Item = Vec<Word>>, weight: f32) {
        let mut topics: FxHashMap<Word, Vec<usize>> = FxHashMap::default();
        for (topic, words) in by_topic.enumerate() {
            set(words).into_iter().for_each(|word| topics.entry(word).or_default().push(topic));
        }
        let may_share =
            |count: usize| count == 1 || (weight >= PLATFORM_WORD && count <= crate::evidence::topics::MAX_TOPICS);
        for (word, topics) in topics.into_iter().filter(|(_, topics)| may_share(topics.len())) {
            let share = weight / topics.len() as f32;
            self.0.entry(word).or_insert_with(|| topics.into_iter().map(|topic| (topic, share)).collect());
        }
    }

    pub fn score(&self, words: &[Word], Weight(factor, most): Weight) -> Scores {
        let mut sums = Scores::default();
        words
            .iter()
            .filter_map(|word| self.0.get(word))
            .flatten()
            .for_each(|(topic, weight)| sums.add(*topic, *weight));
        Scores(sums.iter().map(|(topic, sum)| (topic, (sum * factor).min(most))).collect())
    }

    /// What a function's names and surroundings say, without its body.
    pub fn heading(&self, unit: &Unit) -> Scores {
        let mut scores = self.score(&unit.name, NAME);
        for (words, part) in [(&unit.owner, SURROUNDINGS), (&unit.lent, SURROUNDINGS), (&unit.file, FILE)] {
            scores.absorb(&self.score(words, part));
        }
        scores
    }

    pub fn whole(&self, unit: &Unit) -> Scores {
        let mut scores = self.heading(unit);
        scores.absorb(&self.score(&unit.body, BODY));
        scores
    }
}

/// By topic, the words of the reference's functions that bear its name.
fn reference_words(cx: &AuditContext, versions: &Versions) -> Vec<Vec<Word>> {
    let beside = cx.input.reference.into_iter().flat_map(|reference| reference.in_zone(Zone::Library));
    let mut words = vec![Vec::new(); cx.topics.len()];
    for (_, source) in cx.input.code.in_zone(Zone::Reference).chain(beside) {
        for (index, def) in (0..).zip(&source.syntax.defs).filter(|(_, def)| def.kind == DefKind::Function) {
            for topic in versions.names.topics(&cx.lexicon.words(&source.syntax.qualified_name(index))) {
                def.body.iter().for_each(|it| it.walk(&mut |node| cx.lexicon.add_own(node, &mut words[topic])));
            }
        }
    }
    words
}
