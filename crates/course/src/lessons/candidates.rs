//! The lessons that lead to a list of candidates.

use super::Block::{self, Example, Exercise, Figure, Formula, Heading, List, Predict, Text};
use super::Figure::{Concordance, Pairs, Sentence};
use crate::problem::Skill;

#[rustfmt::skip]
pub(super) const TERMS: &[Block] = &[
    Text("Every field has words that outsiders would have to look up, and everyday words that it has bent to its own use. Those are its *terms*: the names of the things that it cares about."),
    Text("A program cannot know what a field cares about. It can only count. So it asks two smaller questions of each stretch of words. Do they hold together as one name? That is *unithood*. Does that name belong to this field more than to language at large? That is *termhood*. Anything that passes the first question is a *candidate*, and a *measure* puts the candidates in order for the second."),
    Text("This course follows two papers of 2007 by Wilson Wong, Wei Liu and Mohammed Bennamoun, one on each question. We call them *the unithood paper* and *the termhood paper*; their titles are at the foot of the page."),
    Text("Here is the *concordance* of “[term.name]”: every place where your corpus has it. Sort the lines by their neighbours, and see how steadily it behaves as one name."),
    Figure(Concordance),
    Heading("Two corpora"),
    Text("The texts whose terms you want are the *domain*, $d$. Yours has [corpus.words] in [corpus.documents]. They are compared with a *reference corpus* of general language, $\\bar d$, which the termhood paper calls the contrastive corpus. Yours has [corpus.reference-words] in [corpus.reference-documents]."),
    Heading("What is counted"),
    List(&[
        "The *frequency* $f$ of a word or phrase is how often it occurs: $f_d$ in the domain, and $f_{\\bar d}$ in the reference corpus. Occurrences inside a longer phrase count too. Letter case is ignored, and a plural counts with its singular.",
        "Its *document frequency* $df$ is the number of documents that contain it at least once.",
        "$W$ is a corpus’s number of words, without punctuation, and $N$ its number of documents.",
    ]),
    Exercise(Skill::TellingTerms),
];

#[rustfmt::skip]
pub(super) const PRIMER: &[Block] = &[
    Text("Every formula in this course is made of counts and three tools. A pocket calculator has them all. Keep four significant digits as you go; an answer within 1% is taken as right."),
    Heading("Logarithms"),
    Text("The *logarithm* of a number says how many tens you must multiply to get it. So it turns multiplying into adding, and makes huge and tiny numbers comparable. Here $log$ always has base 10."),
    Formula("log 1000 = 3 \"      \" log 1 = 0 \"      \" log 0.01 = −2"),
    Formula("log(x · y) = log x + log y \"      \" log \\frac{x}{y} = log x − log y"),
    Text("Some formulas count doublings instead, with $log_2$: since $2 · 2 · 2 = 8$, $log_2 8 = 3$. Others use the number $e = 2.71828$, its powers $e^x$ (the “exp” key), and its logarithm $ln$."),
    Formula("log_2 x = \\frac{log x}{log 2} = \\frac{log x}{0.30103}"),
    Heading("Probabilities"),
    Text("A *probability*, or chance, is a share from 0 to 1. If a word occurs 20 times in 10,000 words, the probability that a word picked at random is that one is $20 / 10000 = 0.002$. You may type so small a number as 2e-3, which means $2 × 10^{−3}$. The probability that two *independent* things both happen is the product of theirs."),
    Heading("Odds"),
    Text("*Odds* compare the probability that something happens with the probability that it does not. A probability of 0.75 is odds of 3: three to one. Their logarithm is the *log-odds*: 0 for an even chance, +1 for ten to one in favour, and −1 for ten to one against."),
    Formula("O = \\frac{P}{1 − P} \"      \" P = \\frac{O}{1 + O}"),
    Text("One more sign: $∑$ means “add up, over all of them”."),
    Example(Skill::Logarithms),
    Exercise(Skill::Logarithms),
];

#[rustfmt::skip]
pub(super) const PHRASES: &[Block] = &[
    Text("Most terms are a noun with a few words that narrow it down. To find them we first *parse* each sentence: every word gets a part of speech, and an arc from the word that it depends on. The one word that depends on no other is the *root*. The parser is a statistical model and makes mistakes, which the filter inherits; in the exercise, take its parse as given."),
    Text("Then the unithood paper’s *head-driven filter* grows phrases from the nouns:"),
    List(&[
        "Take the nouns (NOUN, or PROPN for a name), starting nearest the root. One that is in no phrase yet starts a phrase.",
        "Look at the phrase’s neighbour on the left. It joins if it is a noun, an adjective (ADJ) or a foreign word (X), is in no other phrase, and depends on a word that is already in this one. Go on until a neighbour fails.",
        "Do the same on the right. A noun that nothing joins is a phrase of one word.",
    ]),
    Figure(Sentence),
    Text("The noun that a phrase is a kind of is its *head*, written $a^h$, and its other words are *modifiers*. In English, Dutch and German the head is the last noun; in French, Spanish and Italian it is the first. A candidate of one word is called *simple*, and a longer one *complex*."),
    Text("The filter never crosses a preposition or the word for “and”. Whether to join two phrases over such a *linking word*, or two that it left side by side, is the next lesson’s question."),
    Exercise(Skill::Phrases),
];

#[rustfmt::skip]
pub(super) const UNITHOOD: &[Block] = &[
    Text("“Quality of service” is one name. “Cable in the cupboard” is two. The grammar is the same, so we turn to counts, for every two phrases that have nothing or just a linking word between them. Call the whole $s$, its left part $x$ and its right part $y$. On how many *pages* is each found? Those counts are $n_s$, $n_x$ and $n_y$, out of $M$ pages in all. A page with the whole counts for both parts too."),
    Text("The unithood paper asked a web search engine, so its pages were web pages. Unless you choose another source under Unithood, a page here is one sentence of your corpus, which has [corpus.sentences]."),
    Heading("Mutual information"),
    Text("Add the three counts up, and give each a weight $p$: its share of that sum, damped a little. The *mutual information*, MI, sets the whole against its parts. It is high when a part seldom occurs without the whole."),
    Formula("Σ = n_s + n_x + n_y \"      \" p(w) = \\frac{n_w}{Σ} · e^{−n_w / Σ} \"      \" MI = \\frac{p(s)}{p(x) · p(y)}"),
    Heading("Independence"),
    Text("A part’s *independence*, ID, is the logarithm of the pages on which it occurs without the whole; with no such page it is 0. IDR is the ratio of the two, and is undefined if $ID_y$ is 0. The unithood paper wants each ID to reach 6, which suits the ten billion pages of the web. We scale that threshold to $M$."),
    Formula("ID_x = log(n_x − n_s) \"      \" IDR = \\frac{ID_x}{ID_y} \"      \" ID_T = \\frac{6 · log M}{10}"),
    Heading("The decision"),
    Text("Go down this list, and stop at the first line that applies. The thresholds are the unithood paper’s, but for the first."),
    List(&[
        "If $n_s$ is less than 3, the *floor*, the parts stay apart.",
        "If MI is above the upper threshold, $MI^+ = 0.9$, they merge.",
        "If MI is below the lower threshold, $MI^− = 0.02$, they stay apart.",
        "If either ID is below $ID_T$, they stay apart.",
        "If IDR is from 0.93 to 1.35, they merge: two parts that are both common, and about equally so, get the benefit of the doubt.",
        "Otherwise they stay apart.",
    ]),
    Text("The floor is our addition. A rare word that is seen once has never been seen without its neighbour, so its MI is high by accident. Of the [pairs.all] judged here, the floor stops [pairs.rare]. The number that merge is [pairs.merged]; without the floor it would be [pairs.without-floor]."),
    Example(Skill::Unithood),
    Text("The rule knows only counts, so it can be wrong: the fifth line also merges two names that merely go together often."),
    Predict("The number of pairs that pass the floor and still stay apart is [pairs.refused]. Suppose that you lower $MI^+$ from 0.9 to 0.5. What happens to the number of pairs that merge?", &["It rises", "It stays the same", "It falls"], "pairs.lowering", &[
        Text("It goes from [pairs.merged] to [pairs.lowered]. Lowering $MI^+$ can never part a pair. It merges those over the floor whose MI is between the old value and the new, if there are any. Raising the floor works the other way: it can only part pairs."),
        Figure(Pairs),
    ]),
    Exercise(Skill::Unithood),
];
