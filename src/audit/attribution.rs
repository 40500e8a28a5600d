//! Which code is which behaviour: by its names, the tests that alone reach it, and the words it shares with
//! their titles and with the library's and the reference's version.

use rustc_hash::FxHashMap;

use super::graph::{DefId, Graph, Link};
use super::scene::Scene;
use super::vocabulary::Vocabulary;
use super::words::set;
use super::work::Work;
use crate::source::Zone;
use crate::source::syntax::{DefKind, Role};

/// Being reached by one behaviour's tests and by no others'.
const ONLY_ITS_TESTS: f32 = 2.0;
/// Where the tests are hidden: calling the library's version of one behaviour and of no other.
const ONLY_ITS_LIBRARY: f32 = 1.0;
/// Being called by a library function that has the behaviour's name and does no work.
const FORWARDED_TO: f32 = 4.0;
const STANDS_IN: f32 = 6.0;
/// A score this near the best is a tie.
const TIE: f32 = 0.15;
const SHORT_LINES: u32 = 20;

/// How a library function comes to belong to a behaviour, strongest last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    Words,
    File,
    Owner,
    Name,
}

/// The statements of one outside function that belong to one behaviour.
#[derive(Clone, Debug)]
pub struct Share {
    pub def: DefId,
    pub pieces: Vec<usize>,
    pub work: Work,
    pub affinity: f32,
    /// The part of the affinity that comes from words, not from reach.
    pub by_words: f32,
}

fn leaders(scores: &[f32], least: f32) -> impl Iterator<Item = usize> {
    let best = scores.iter().copied().fold(0.0, f32::max);
    (0..scores.len()).filter(move |topic| scores[*topic] >= least && scores[*topic] >= best - TIE)
}

/// For each topic, the library's functions that belong to it.
pub fn library(scene: &Scene, vocabulary: &Vocabulary) -> Vec<Vec<(DefId, Claim)>> {
    let mut claims = vec![Vec::new(); scene.topics.len()];
    for def in scene.units.library.iter().copied() {
        let unit = scene.units.get(def);
        let mut scores = vocabulary.affinity(unit);
        let claim = |topic: usize| {
            let parts = [(&unit.name, Claim::Name), (&unit.owner, Claim::Owner), (&unit.file, Claim::File)];
            parts.into_iter().find(|(words, _)| vocabulary.names(topic, words)).map_or(Claim::Words, |(_, claim)| claim)
        };
        if let Some(topic) = scene.only_reached_by(def) {
            scores[topic] += 0.5;
        }
        for topic in leaders(&scores, 1.0).filter(|topic| claim(*topic) > Claim::Words || scores[*topic] >= 1.5) {
            claims[topic].push((def, claim(topic)));
        }
    }
    claims
}

/// For each topic, the outside statements that its tests reach and that belong to it; and those that belong to none.
pub fn outside(
    scene: &Scene,
    vocabulary: &Vocabulary,
    claims: &[Vec<(DefId, Claim)>],
) -> (Vec<Vec<Share>>, Vec<Share>) {
    let count = scene.topics.len();
    let mut known: FxHashMap<DefId, Vec<f32>> =
        scene.units.outside.iter().map(|def| (*def, vocabulary.affinity(scene.units.get(*def)))).collect();
    let mut boosts: FxHashMap<DefId, Vec<f32>> = FxHashMap::default();
    let ties = [
        (stood_in_for(scene, claims), STANDS_IN),
        (sole_customers(scene, claims), ONLY_ITS_LIBRARY),
        (forwarded_to(scene, claims), FORWARDED_TO),
    ];
    for (ties, boost) in ties {
        for (def, topic) in ties {
            boosts.entry(def).or_insert(vec![0.0; count])[topic] += boost;
            known.entry(def).and_modify(|scores| scores[topic] += boost);
        }
    }
    let grown = grow(&scene.graph, &known, &scene.units.outside);
    let (mut shares, mut unclaimed) = (vec![Vec::new(); count], Vec::new());
    for def in scene.units.outside.iter().copied().filter(|def| scene.units.work(*def).any > 0.0) {
        let unit = scene.units.get(def);
        let mut heading = vocabulary.heading(unit);
        for extra in [boosts.get(&def), grown.get(&def)].into_iter().flatten() {
            heading.iter_mut().zip(extra).for_each(|(score, extra)| *score += extra);
        }
        let own: Vec<_> = unit
            .pieces
            .iter()
            .map(|piece| {
                let mut scores = vec![0.0; count];
                vocabulary.score(&piece.words, 1.0, 2.5, &mut scores);
                scores
            })
            .collect();
        let mut mine: Vec<Option<Share>> = vec![None; count + 1];
        for (index, piece) in unit.pieces.iter().enumerate() {
            // A statement goes with its neighbours: those under the same condition, and those next to it that share a variable.
            let near = index.saturating_sub(6)..(index + 7).min(own.len());
            let kinship = |other: usize| match &unit.pieces[other] {
                _ if other == index => 0.0,
                near if near.group == piece.group => 0.6,
                near if near.variables.iter().any(|variable| piece.variables.contains(variable)) => {
                    0.5 / other.abs_diff(index) as f32
                }
                _ => 0.1,
            };
            let by_words = |topic: usize| {
                heading[topic]
                    + own[index][topic]
                    + near.clone().map(|other| kinship(other) * own[other][topic]).fold(0.0, f32::max)
            };
            let score = |topic: usize| match scene.reaches[topic].contains(def) {
                true => by_words(topic) + if scene.only_reached_by(def) == Some(topic) { ONLY_ITS_TESTS } else { 0.0 },
                false => 0.0,
            };
            let scores: Vec<_> = (0..count).map(score).collect();
            let mut topics: Vec<_> = leaders(&scores, 0.3).collect();
            if topics.is_empty() {
                topics.push(count);
            }
            for topic in topics {
                let share = mine[topic].get_or_insert(Share {
                    def,
                    pieces: Vec::new(),
                    work: Work::default(),
                    affinity: 0.0,
                    by_words: 0.0,
                });
                share.pieces.push(index);
                share.work += piece.work;
                if topic < count && piece.work.any > 0.0 {
                    (share.affinity, share.by_words) =
                        (share.affinity.max(scores[topic]), share.by_words.max(by_words(topic)));
                }
            }
        }
        let mut rest = mine.pop().flatten();
        // A short function in which only one behaviour can be made out is all about that one.
        let is_short = scene.program.kind(def) == DefKind::Function
            && scene.program.def(def).end_line - scene.program.def(def).start_line < SHORT_LINES;
        let mut found = (0..).zip(&mut mine).filter_map(|(topic, share)| Some((topic, share.as_mut()?)));
        if let (Some((topic, share)), None, true) = (found.next(), found.next(), is_short) {
            let whole = vocabulary.affinity(unit)[topic];
            (share.affinity, share.by_words) = (share.affinity.max(whole), share.by_words.max(whole));
            if rest.take().is_some() {
                (share.pieces, share.work) = ((0..unit.pieces.len()).collect(), unit.work);
            }
        }
        unclaimed.extend(rest);
        mine.into_iter()
            .zip(&mut shares)
            .for_each(|(share, all)| all.extend(share.filter(|share| share.work.any > 0.0)));
    }
    (shares, unclaimed)
}

/// One behaviour's claims are in order of definition.
pub fn is_claimed(claims: &[(DefId, Claim)], def: DefId) -> bool {
    claims.binary_search_by_key(&def, |(claimed, _)| *claimed).is_ok()
}

/// Each stand-in, with each behaviour that its original belongs to.
fn stood_in_for(scene: &Scene, claims: &[Vec<(DefId, Claim)>]) -> Vec<(DefId, usize)> {
    let topics = |original| (0..claims.len()).filter(move |topic| is_claimed(&claims[*topic], original));
    scene.stand_ins.iter().flat_map(|(def, found)| topics(found.original).map(|topic| (*def, topic))).collect()
}

/// The outside functions to which the library's namesakes of a behaviour leave all of the work.
fn forwarded_to(scene: &Scene, claims: &[Vec<(DefId, Claim)>]) -> Vec<(DefId, usize)> {
    let mut ties = Vec::new();
    for (topic, claims) in
        claims.iter().enumerate().filter(|(_, claims)| claims.iter().all(|(def, _)| scene.units.work(*def).is_slight()))
    {
        let uses =
            claims.iter().filter(|(_, claim)| *claim == Claim::Name).flat_map(|(def, _)| scene.graph.uses_of(*def));
        let calls = uses
            .filter(|found| matches!(found.link, Link::Calls | Link::CallsBack) && !scene.program.in_library(found.to));
        ties.extend(calls.map(|found| (found.to, topic)));
    }
    set(ties)
}

/// The demo's functions that call the library for just one behaviour, whose tests are hidden.
fn sole_customers(scene: &Scene, claims: &[Vec<(DefId, Claim)>]) -> Vec<(DefId, usize)> {
    let customer = |def: &DefId| {
        let calls = || scene.graph.uses_of(*def).iter().filter(|found| found.link == Link::Calls);
        let mut topics = (0..claims.len()).filter(|topic| calls().any(|found| is_claimed(&claims[*topic], found.to)));
        topics.next().filter(|topic| scene.is_blind(*topic) && topics.next().is_none()).map(|topic| (*def, topic))
    };
    let is_function =
        |def: &&DefId| scene.program.kind(**def) == DefKind::Function && scene.program.zone(**def) == Zone::Demo;
    scene.units.outside.iter().filter(is_function).filter_map(customer).collect()
}

/// Passes a function's behaviour on to the helpers that only it calls, and to the functions that share its state.
fn grow(graph: &Graph, known: &FxHashMap<DefId, Vec<f32>>, outside: &[DefId]) -> FxHashMap<DefId, Vec<f32>> {
    const CLEAR: f32 = 1.5;
    let program = graph.program;
    let mut topics: FxHashMap<DefId, (usize, f32)> = FxHashMap::default();
    for (def, scores) in
        known.iter().filter(|(def, _)| program.role(**def) != Role::Test && program.kind(**def) != DefKind::Module)
    {
        let mut order: Vec<_> = scores.iter().copied().enumerate().collect();
        order.sort_by(|a, b| b.1.total_cmp(&a.1));
        let margin = order.first().map_or(0.0, |best| best.1 - order.get(1).map_or(0.0, |next| next.1));
        topics.extend(order.first().filter(|best| best.1 >= CLEAR && margin >= 1.0).map(|best| (*def, *best)));
    }
    let count = known.values().next().map_or(0, Vec::len);
    let mut grown: FxHashMap<DefId, Vec<f32>> = FxHashMap::default();
    for _ in 0..2 {
        let mut holders: FxHashMap<u32, Vec<usize>> = FxHashMap::default();
        for (def, (topic, _)) in &topics {
            graph.state.get(def).into_iter().flatten().for_each(|slot| holders.entry(*slot).or_default().push(*topic));
        }
        let mut found = Vec::new();
        for def in outside.iter().copied().filter(|def| !topics.contains_key(def)) {
            let calls =
                |user: &&DefId| graph.uses_of(**user).iter().any(|found| found.to == def && found.link <= Link::Passes);
            let users: Option<Vec<_>> = graph
                .users_of(def)
                .iter()
                .filter(calls)
                .filter(|user| **user != def)
                .map(|user| topics.get(&program.named(*user)).or(topics.get(user)).copied())
                .collect();
            let from_users = users
                .and_then(|users| users.first().copied().filter(|first| users.iter().all(|user| user.0 == first.0)));
            let slots = graph.state.get(&def).into_iter().flatten().filter_map(|slot| holders.get(slot));
            let sharing = set(slots
                .filter(|topics| topics.iter().all(|topic| *topic == topics[0]))
                .map(|topics| topics[0])
                .collect());
            let fits = |topic: usize| known[&def].iter().all(|score| *score <= known[&def][topic] + 0.5);
            let from_state =
                if let [topic] = sharing[..] { Some((topic, CLEAR)).filter(|_| fits(topic)) } else { None };
            found
                .extend(from_users.map(|(topic, score)| (topic, 0.7 * score)).or(from_state).map(|topic| (def, topic)));
        }
        for (def, (topic, score)) in found {
            grown.entry(def).or_insert(vec![0.0; count])[topic] = score;
            topics.insert(def, (topic, score));
        }
    }
    grown
}
