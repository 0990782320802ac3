//! Picks the sentence of a text that best answers a question, and measures how near its words stand.

use std::ops::Range;

use super::analysis::Vocabulary;
use super::question::Question;
use crate::engine::search::Marked;
use crate::engine::words::spans;

/// A longer sentence is cut to this many words.
const MAX_WORDS: usize = 40;
/// How many words stand before the first match of a sentence that is cut.
const LEAD: usize = 8;
/// A sentence this short is a label, such as `Fire Breath.`, and goes with the next.
const LABEL_WORDS: usize = 3;
/// Two words with this many between them are half as near as neighbours are.
const HALF_AS_NEAR: f32 = 5.0;
/// A match that weighs less helps to choose the sentence, but is not marked.
const LEAST_MARKED: f32 = 0.3;

/// A word of the text that stands for a word of the question.
struct Match {
    /// Its place among the words of the text.
    place: usize,
    word: usize,
    share: f32,
}

/// A relative's terms after its first, the word that it stands for, and its weight.
type Wanted<'q> = (Vec<&'q str>, usize, f32);

pub struct Finder<'q> {
    /// The relatives, by their first term.
    wanted: foldhash::HashMap<&'q str, Vec<Wanted<'q>>>,
    rarities: &'q [f32],
}

impl<'q> Finder<'q> {
    pub fn new(question: &'q Question, rarities: &'q [f32]) -> Self {
        let mut wanted = foldhash::HashMap::<_, Vec<_>>::default();
        let mut want = |phrase: &'q str, word, share| {
            let mut terms = phrase.split(' ');
            let first = terms.next().unwrap_or_default();
            wanted
                .entry(first)
                .or_default()
                .push((terms.collect(), word, share));
        };
        for (place, word) in question.words.iter().enumerate() {
            for relative in &word.relatives {
                want(&relative.phrase, place, relative.share());
            }
        }
        // A quotation counts as one more word.
        for phrase in &question.phrases {
            want(phrase, rarities.len(), 1.0);
        }
        Self { wanted, rarities }
    }

    /// Gives the best sentence, and how near together the words of the question stand, from 0 to 1.
    pub fn read(&self, text: &str, vocabulary: &mut Vocabulary) -> (Marked, f32) {
        let words: Vec<_> = spans(text).collect();
        let matches = self.matches(text, &words, vocabulary);
        (self.answer(text, &words, &matches), self.nearness(&matches))
    }

    /// The best sentence with its matches marked, or the first if none matches.
    fn answer(&self, text: &str, words: &[Range<usize>], matches: &[Match]) -> Marked {
        let within = |places: &Range<usize>| {
            let before = |place| matches.partition_point(|found: &Match| found.place < place);
            &matches[before(places.start)..before(places.end)]
        };
        let (mut sentence, mut shown, mut best) = (0..0, 0..0, -1.0);
        for whole in sentences(text, words) {
            for part in parts(&whole, within(&whole)) {
                let score = self.score(within(&part));
                if score > best {
                    (sentence, shown, best) = (whole.clone(), part, score);
                }
            }
        }
        if shown.is_empty() {
            return Vec::new();
        }

        let (is_first, is_last) = (shown.start == sentence.start, shown.end == sentence.end);
        let (start, end) = (words[shown.start].start, words[shown.end - 1].end);
        // Brackets, signs and stops that touch the outer words belong to the sentence.
        let is_mark = |c: char| !c.is_whitespace() && !c.is_alphanumeric();
        let mut done = text[..start]
            .trim_end_matches(|c| is_mark(c) && !is_stop(c))
            .len();
        let end = text.len() - text[end..].trim_start_matches(is_mark).len();
        let mut pieces = Vec::new();
        for found in within(&shown)
            .iter()
            .filter(|found| found.share >= LEAST_MARKED)
        {
            let word = words[found.place].clone();
            if word.start >= done {
                pieces.extend([
                    text[done..word.start].to_owned(),
                    text[word.clone()].to_owned(),
                ]);
                done = word.end;
            }
        }
        pieces.push(text[done..end].to_owned() + if is_last { "" } else { "…" });
        pieces[0].insert_str(0, if is_first { "" } else { "…" });
        pieces
    }

    /// The matches, in the order of the text.
    fn matches(
        &self,
        text: &str,
        words: &[Range<usize>],
        vocabulary: &mut Vocabulary,
    ) -> Vec<Match> {
        let (mut matches, mut begun) = (Vec::new(), Vec::new());
        for (place, span) in words.iter().enumerate() {
            vocabulary.with_terms(&text[span.clone()], |terms| {
                begun.retain(|(start, (rest, ..)): &(usize, &Wanted)| {
                    let next = rest.get(place - start - 1);
                    next.is_some_and(|next| terms.iter().any(|term| term == next))
                });
                for term in terms {
                    let wanted = self.wanted.get(term.as_str()).into_iter().flatten();
                    begun.extend(wanted.map(|wanted| (place, wanted)));
                }
            });
            for &(start, &(ref rest, word, share)) in &begun {
                for place in (start..=place).filter(|_| start + rest.len() == place) {
                    let after = matches.partition_point(|found: &Match| found.place <= place);
                    matches.insert(after, Match { place, word, share });
                }
            }
        }
        matches
    }

    /// Each pair of the question's words counts once, where they are closest.
    fn nearness(&self, matches: &[Match]) -> f32 {
        let count = self.rarities.len();
        let mut pairs = vec![0.0f32; count * count];
        for (at, first) in matches.iter().enumerate() {
            for second in matches[at..]
                .iter()
                .take_while(|next| next.place <= first.place + MAX_WORDS)
            {
                let (low, high) = (first.word.min(second.word), first.word.max(second.word));
                if low < high && high < count && first.place < second.place {
                    let gap = (second.place - first.place - 1) as f32;
                    let rarity = self.rarities[low].min(self.rarities[high]);
                    let worth = rarity * first.share * second.share / (1.0 + gap / HALF_AS_NEAR);
                    pairs[low * count + high] = pairs[low * count + high].max(worth);
                }
            }
        }
        let most = self.rarities.iter().sum::<f32>() * (count.max(2) - 1) as f32 / 2.0;
        pairs.iter().sum::<f32>() / most
    }

    /// Each word of the question counts once, by its best match.
    fn score(&self, matches: &[Match]) -> f32 {
        let quotation = self.rarities.iter().sum();
        let rarities = self.rarities.iter().chain([&quotation]).enumerate();
        let best = |word| {
            let own = matches.iter().filter(|found| found.word == word);
            own.map(|found| found.share).fold(0.0, f32::max)
        };
        rarities.map(|(word, rarity)| rarity * best(word)).sum()
    }
}

/// The sentences of `text`, as ranges of its words. A line ends one too, since it is a row or an item.
fn sentences(text: &str, words: &[Range<usize>]) -> Vec<Range<usize>> {
    let (mut sentences, mut start) = (Vec::new(), 0);
    for end in 1..=words.len() {
        let is_end = words.get(end).is_none_or(|next| {
            let gap = &text[words[end - 1].end..next.start];
            // `1.5 miles` and `30 ft. away` go on.
            let goes_on = || gap == "." || text[next.start..].starts_with(char::is_lowercase);
            gap != " "
                && (gap.contains('\n')
                    || (gap.contains(is_stop) && !goes_on() && end - start > LABEL_WORDS))
        });
        if is_end {
            sentences.push(start..end);
            start = end;
        }
    }
    sentences
}

/// The sentence itself, or if it is too long, its start and the stretch around each of its first matches.
fn parts(sentence: &Range<usize>, matches: &[Match]) -> impl Iterator<Item = Range<usize>> {
    const MAX_PARTS: usize = 50;
    let Range { start, end } = *sentence;
    let last = end.saturating_sub(MAX_WORDS).max(start);
    let later = matches
        .iter()
        .take(if last > start { MAX_PARTS } else { 0 });
    let later = later.map(move |found| found.place.saturating_sub(LEAD).clamp(start, last));
    [start]
        .into_iter()
        .chain(later)
        .map(move |start| start..end.min(start + MAX_WORDS))
}

fn is_stop(c: char) -> bool {
    matches!(c, '.' | '!' | '?' | '。' | '！' | '？' | '؟' | '।')
}
