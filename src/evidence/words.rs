//! Identifiers and prose as stemmed words, so that `sortRows`, `sorting.py` and "Sorted by name" meet.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use rust_stemmers::{Algorithm, Stemmer};
use rustc_hash::FxHashMap;

use crate::source::syntax::{Expr, Literal, Node};

crate::id::id!(Word);

/// Words that are akin start with so many letters in common.
const SHARED_LETTERS: usize = 5;

/// Words that say nothing about which behaviour is meant.
const FILLER: &str = "a after again all also an and any are as at be because been before both but by can cannot case correct \
    correctly def default do does doesn e2e each else every false fn for from func function get gets give gives has have if \
    in init into is it its js jsx keep keeps make makes must new no none not null of on once one only or other our out py \
    return returns rs same self should so spec src still suite test testing tests than that the their them then there \
    these they this to too true ts tsx two unit until use used uses using via was when where which while will with \
    without work works";

#[derive(Default)]
struct Table {
    stems: Vec<Arc<str>>,
    by_stem: BTreeMap<Arc<str>, Word>,
    /// `None` for filler.
    by_spelling: FxHashMap<String, Option<Word>>,
}

pub struct Lexicon {
    stemmer: Stemmer,
    table: RefCell<Table>,
}

/// `parseHTTPHeader2` is `parse`, `HTTP`, `Header`.
pub fn split(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).flat_map(|mut rest| {
        std::iter::from_fn(move || {
            let bytes = rest.as_bytes();
            let starts_word = |at: &usize| {
                let ends_capitals = bytes.get(at + 1).is_some_and(u8::is_ascii_lowercase);
                bytes[*at].is_ascii_uppercase() && (!bytes[at - 1].is_ascii_uppercase() || ends_capitals)
            };
            let word;
            (word, rest) = rest.split_at((1..bytes.len()).find(starts_word).unwrap_or(bytes.len()));
            Some(word).filter(|word| !word.is_empty())
        })
    })
}

impl Lexicon {
    pub fn new() -> Self {
        let by_spelling = FILLER.split_whitespace().map(|word| (word.to_owned(), None)).collect();
        Self {
            stemmer: Stemmer::create(Algorithm::English),
            table: RefCell::new(Table { by_spelling, ..Table::default() }),
        }
    }

    pub fn word(&self, spelling: &str) -> Option<Word> {
        if spelling.len() < 2 {
            return None;
        }
        if let Some(known) = self.table.borrow().by_spelling.get(spelling) {
            return *known;
        }
        let lower = spelling.to_lowercase();
        let word = if lower == spelling { Some(self.intern(&self.stem(&lower))) } else { self.word(&lower) };
        self.table.borrow_mut().by_spelling.insert(spelling.to_owned(), word);
        word
    }

    /// The stemmer keeps `sorter` and `sortable` apart from `sort`; here they are one.
    fn stem(&self, word: &str) -> String {
        let mut stem = self.stemmer.stem(word).into_owned();
        if stem.len() > 5 && (stem.ends_with("er") || stem.ends_with("or")) {
            stem.truncate(stem.len() - 2);
        } else if stem.len() > 6 && stem.ends_with("abl") {
            stem.truncate(stem.len() - 3);
        }
        while let [.., _, _, before, last] = stem.as_bytes()
            && last.is_ascii()
            && (before == last || *last == b'e')
        {
            stem.pop();
        }
        stem
    }

    fn intern(&self, stem: &str) -> Word {
        let table = &mut *self.table.borrow_mut();
        *table.by_stem.entry(stem.into()).or_insert_with_key(|stem| {
            table.stems.push(Arc::clone(stem));
            Word::new(table.stems.len() - 1)
        })
    }

    pub fn words(&self, text: &str) -> Vec<Word> {
        split(text).filter_map(|word| self.word(word)).collect()
    }

    /// The words of a name, and each neighbouring pair as one: `run_length` is also `runlength`.
    pub fn name(&self, text: &str) -> Vec<Word> {
        let parts: Vec<_> = split(text).collect();
        let joined = parts.windows(2).filter_map(|pair| self.word(&pair.concat()));
        set(joined.chain(self.words(text)).collect())
    }

    /// Each way to read a single word as two.
    pub fn halves(&self, word: &str) -> Vec<(Word, Word)> {
        const SHORTEST: usize = 4;
        let cuts =
            (SHORTEST..=word.len().saturating_sub(SHORTEST)).filter(|_| word.bytes().all(|it| it.is_ascii_lowercase()));
        cuts.filter_map(|at| Some((self.word(&word[..at])?, self.word(&word[at..])?))).collect()
    }

    /// A command, route or action taken whole, so that a test which sends it meets the code that answers to it.
    pub fn key(&self, text: &str) -> Option<Word> {
        ((3..40).contains(&text.len()) && !text.contains(' ')).then(|| self.intern(&format!("={text}")))
    }

    pub fn add_text(&self, text: &str, words: &mut Vec<Word>) {
        words.extend(split(text).filter_map(|word| self.word(word)));
    }

    /// The words of one node, without those below it.
    pub fn add_own(&self, node: &Node, words: &mut Vec<Word>) {
        match &node.expr {
            Expr::Name(text) | Expr::Member(_, text) | Expr::Literal(Literal::Text(text)) => self.add_text(text, words),
            Expr::Call { args: entries, .. } | Expr::Collection(entries) | Expr::Element(_, entries) => {
                entries.iter().filter_map(|entry| entry.key.as_deref()).for_each(|key| self.add_text(key, words));
            }
            _ => {}
        }
    }

    /// The same word, or one a longer form of the other: `dedupe` and `deduplicate`, `convert` and `conversion`.
    pub fn is_akin(&self, one: Word, other: Word) -> bool {
        let table = self.table.borrow();
        let (one, other) = (&table.stems[one.index()], &table.stems[other.index()]);
        let (short, long) = if one.len() <= other.len() { (one, other) } else { (other, one) };
        let shared = short.bytes().zip(long.bytes()).take_while(|(a, b)| a == b).count();
        let ends_differently = shared + 1 == short.len() && long.len() <= shared + 2;
        one == other
            || (shared >= SHARED_LETTERS && (ends_differently || (shared == short.len() && long.len() <= shared + 4)))
    }

    /// The known words that are akin to this one, itself included.
    pub fn kin(&self, word: Word) -> Vec<Word> {
        let table = self.table.borrow();
        let stem = &table.stems[word.index()];
        let start = &stem[..stem.floor_char_boundary(SHARED_LETTERS)];
        let alike = table.by_stem.range(Arc::from(start)..).take_while(|(other, _)| other.starts_with(start));
        alike.map(|(_, other)| *other).filter(|other| self.is_akin(word, *other)).collect()
    }
}

/// Sorted, each once.
pub fn set<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort_unstable();
    items.dedup();
    items
}

/// How alike two sets are, from 0 to 1 (Dice's coefficient).
pub fn likeness<T: Ord>(one: &[T], other: &[T]) -> f32 {
    let shared = one.iter().filter(|item| other.binary_search(item).is_ok()).count();
    2.0 * shared as f32 / (one.len() + other.len()).max(1) as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn forms_of_a_word_meet() {
        let lexicon = Lexicon::new();
        let akin = |one: &str, other: &str| lexicon.is_akin(lexicon.word(one).unwrap(), lexicon.word(other).unwrap());
        let pairs = [
            ("selection", "selected"),
            ("resize", "Resizable"),
            ("paging", "page"),
            ("drag", "Draggable"),
            ("swipe", "Swipeable"),
            ("formatter", "formatting"),
            ("parser", "parse"),
            ("dedupe", "deduplicate"),
        ];
        assert!(pairs.iter().all(|(one, other)| akin(one, other)));
        assert!(!akin("wrap", "wrapkit"));
        assert_eq!(split("parseHTTPHeader2_x").collect::<Vec<_>>(), ["parse", "HTTP", "Header", "x"]);
    }
}
