//! The words that speak for each behaviour: its terms, its tests', and those of the library's and the reference's version.

use rustc_hash::FxHashMap;

use super::attribution::Claim;
use super::graph::{DefId, Link};
use super::scene::Scene;
use super::units::Unit;
use super::words::{Word, set};
use crate::source::Zone;
use crate::source::syntax::DefKind;

const TERM: f32 = 1.0;
const FAMILY_WORD: f32 = 0.6;
/// A command or route that only one behaviour's tests send.
const KEY: f32 = 0.55;
const TITLE_WORD: f32 = 0.4;
const BORROWED_WORD: f32 = 0.25;

/// For each word, the topics that it speaks for and how strongly.
#[derive(Default)]
pub struct Vocabulary {
    weights: FxHashMap<Word, Vec<(usize, f32)>>,
    terms: Vec<Vec<Word>>,
}

impl Vocabulary {
    pub fn new(scene: &Scene) -> Self {
        let lexicon = &scene.lexicon;
        let terms = scene
            .topics
            .iter()
            .map(|topic| set(topic.terms.iter().flat_map(|term| lexicon.kin(*term)).collect()))
            .collect();
        let mut vocabulary = Self { terms, ..Self::default() };
        vocabulary.add(vocabulary.terms.clone(), TERM);
        vocabulary.add(scene.topics.iter().map(|topic| topic.family.clone()).collect(), FAMILY_WORD);
        let tests = |topic: usize| scene.topics[topic].tests.iter().map(|test| &scene.suite[*test]);
        let each = |words: &dyn Fn(usize) -> Vec<Word>| (0..scene.topics.len()).map(words).collect();
        vocabulary.add(each(&|topic| tests(topic).flat_map(|test| lexicon.words(&test.title)).collect()), TITLE_WORD);
        let keys = |test: DefId| {
            let mut keys = Vec::new();
            for statement in &scene.program.def(test).body {
                statement.walk(&mut |node| keys.extend(node.as_text().and_then(|key| lexicon.key(key))));
            }
            keys
        };
        vocabulary.add(each(&|topic| tests(topic).filter_map(|test| test.def).flat_map(keys).collect()), KEY);
        let is_helper = |link, to| link == Link::Calls && scene.program.zone(to) == Zone::Tests;
        let source = |topic: usize| {
            let with_helpers = scene.graph.reach_by(tests(topic).filter_map(|test| test.def), is_helper);
            with_helpers
                .defs()
                .filter_map(|def| scene.units.by_def.get(&def))
                .flat_map(|unit| &unit.body)
                .copied()
                .collect()
        };
        vocabulary.add(each(&source), BORROWED_WORD);
        vocabulary
    }

    /// Adds the words that only one topic has and that mean nothing yet. Terms may be shared.
    fn add(&mut self, by_topic: Vec<Vec<Word>>, weight: f32) {
        let mut claims: FxHashMap<Word, Vec<(usize, f32)>> = FxHashMap::default();
        for (topic, words) in by_topic.into_iter().enumerate() {
            set(words).into_iter().for_each(|word| claims.entry(word).or_default().push((topic, weight)));
        }
        for (word, topics) in claims.into_iter().filter(|(_, topics)| topics.len() == 1 || weight >= FAMILY_WORD) {
            let share = 1.0 / topics.len() as f32;
            self.weights
                .entry(word)
                .or_insert_with(|| topics.into_iter().map(|(topic, weight)| (topic, weight * share)).collect());
        }
    }

    /// Adds to each topic's score. A long text matches many weak words by chance, so each part is capped.
    pub fn score(&self, words: &[Word], factor: f32, cap: f32, scores: &mut [f32]) {
        let mut sums: Vec<(usize, f32)> = Vec::new();
        for (topic, weight) in words.iter().filter_map(|word| self.weights.get(word)).flatten() {
            match sums.iter_mut().find(|(known, _)| known == topic) {
                Some((_, sum)) => *sum += weight,
                None => sums.push((*topic, *weight)),
            }
        }
        sums.into_iter().for_each(|(topic, sum)| scores[topic] += (sum * factor).min(cap));
    }

    pub fn names(&self, topic: usize, words: &[Word]) -> bool {
        words.iter().any(|word| self.terms[topic].binary_search(word).is_ok())
    }

    /// What a function's names and surroundings say, without its body.
    pub fn heading(&self, unit: &Unit) -> Vec<f32> {
        let mut scores = vec![0.0; self.terms.len()];
        self.score(&unit.name, 3.0, 4.5, &mut scores);
        self.score(&unit.owner, 1.5, 2.0, &mut scores);
        self.score(&unit.file, 1.0, 1.5, &mut scores);
        self.score(&unit.lent, 1.5, 2.0, &mut scores);
        scores
    }

    pub fn affinity(&self, unit: &Unit) -> Vec<f32> {
        let mut scores = self.heading(unit);
        self.score(&unit.body, 0.7, 2.0, &mut scores);
        scores
    }
}

/// The words of each topic's version in the library and in the reference.
pub fn borrow_words(
    scene: &Scene,
    vocabulary: &mut Vocabulary,
    claims: &[Vec<(DefId, Claim)>],
    references: &[&crate::source::Source],
) {
    let named = |claims: &Vec<(DefId, Claim)>| -> Vec<Word> {
        claims
            .iter()
            .filter(|(_, claim)| *claim > Claim::Words)
            .flat_map(|(def, _)| &scene.units.get(*def).body)
            .copied()
            .collect()
    };
    let mut words: Vec<_> = claims.iter().map(named).collect();
    for source in references {
        for (index, def) in (0..).zip(&source.syntax.defs).filter(|(_, def)| def.kind == DefKind::Function) {
            let name = scene.lexicon.words(&source.syntax.qualified_name(index));
            for topic in (0..words.len()).filter(|topic| vocabulary.names(*topic, &name)) {
                def.body
                    .iter()
                    .for_each(|statement| statement.walk(&mut |node| scene.lexicon.add_own(node, &mut words[topic])));
            }
        }
    }
    vocabulary.add(words, BORROWED_WORD);
}
