//! The lessons on frequency, keyness, CW, NCV and TH.

use termsift_rank::Measure::{Cw, Frequency, LogLikelihood, Ncv, Ot, SimpleMaths, Th};

use super::Block::{self, Claim, Example, Exercise, Figure, Formula, Heading, List, Predict, Text};
use super::Figure::{TwoPlots, Working};
use super::UP_OR_DOWN;
use crate::problem::Skill;

#[rustfmt::skip]
pub(super) const FREQUENCY: &[Block] = &[
    Text("The obvious way to rank candidates is to count them. It half works: a field does talk about its own things. But it also uses everyday nouns, like everyone else."),
    Text("The cure is the reference corpus. A term is common in the domain *and* rare in general language. The two corpora differ in size, so a count must first become a *rate*, $R$, usually per million words. The ratio of the two rates is called *weirdness*: 1 for a word that is equally at home in both, and 100 for one that is a hundred times as common in the domain. We take a count of 0 as ½ here, so as not to divide by it."),
    Formula("R = \\frac{f}{W} · 10^6 \"      \" \"Weirdness\" = \\frac{R_d}{R_{\\bar d}}"),
    Example(Skill::Rates),
    Predict("“[everyday.name]” [everyday.here] in the domain, and has rank [everyday.by-frequency] by frequency. It [everyday.there] in the reference corpus. What happens to it under a measure that compares the two corpora? We use OT, which a later lesson explains.", UP_OR_DOWN, "everyday.move", &[
        Text("Its rank by OT is [everyday.by-ot]. Each plot lines the candidates up by one measure, the best at the left. Watch the dashed line, their frequency in the reference corpus: the later it rises, the better the measure has kept everyday words from the top."),
        Figure(TwoPlots([Frequency, Ot])),
    ]),
    Exercise(Skill::Rates),
];

#[rustfmt::skip]
pub(super) const KEYNESS: &[Block] = &[
    Text("Corpus tools call a word’s leaning to one corpus its *keyness*. Two scores for it are so widespread that you will meet them elsewhere. Neither is in the two papers; Termsift has them as *baselines*, simple measures to hold the others against."),
    Heading("Simple maths"),
    Text("Sketch Engine’s *simple maths* is weirdness with a constant added to both rates per million. That does away with dividing by 0. Termsift adds 1. A larger constant would favour commoner words."),
    Formula("\"Simple maths\" = \\frac{R_d + 1}{R_{\\bar d} + 1}"),
    Heading("Log-likelihood"),
    Text("*Log-likelihood*, $G^2$, asks how sure we can be that the rates differ at all. If they did not, a word’s occurrences would be shared between the corpora by their sizes. Those are its *expected* counts, $E$. The score grows as the real counts depart from them."),
    Formula("E_d = \\frac{(f_d + f_{\\bar d}) · W_d}{W_d + W_{\\bar d}} \"      \" E_{\\bar d} = \\frac{(f_d + f_{\\bar d}) · W_{\\bar d}}{W_d + W_{\\bar d}}"),
    Formula("G^2 = 2 · (f_d · ln \\frac{f_d}{E_d} + f_{\\bar d} · ln \\frac{f_{\\bar d}}{E_{\\bar d}})"),
    Text("A count of 0 adds nothing to the sum. To rank by it, we put a minus before the $G^2$ of a word that is rarer in the domain than expected."),
    Example(Skill::Keyness),
    Predict("Simple maths measures how *large* a difference is, and log-likelihood how *certain*. Whose first [keyness.top] has more candidates that occur in the reference corpus too?", &["Log-likelihood’s", "Both have as many", "That of simple maths"], "keyness.more", &[
        Text("Log-likelihood’s has [keyness.likelihood], and that of simple maths [keyness.simple]. A very frequent word can be certain to lean without leaning far."),
        Figure(TwoPlots([LogLikelihood, SimpleMaths])),
    ]),
    Exercise(Skill::Keyness),
];

#[rustfmt::skip]
pub(super) const CW: &[Block] = &[
    Text("The *Contrastive Weight* is the first of the four measures that the termhood paper compares. It rewards a single word for being frequent in the domain, and discounts it for being frequent overall. $F_TC$ is the sum of all candidates’ frequencies in both corpora, and so is the same for every candidate."),
    Formula("CW(a) = log f_d · log \\frac{F_TC}{f_d + f_{\\bar d}}"),
    Text("If the second logarithm comes out below 0, we take 0. Phrases are too rare for this formula, so a phrase borrows the weight of its head, once for each time that the phrase occurs in the domain. Work out $CW(a^h)$ as above, with the *head’s* two frequencies, and multiply by the *phrase’s* $f_d$."),
    Formula("CW(a) = f_d(a) · CW(a^h)"),
    Example(Skill::Cw),
    Text("Notice that CW never asks whether the phrase itself is common in the reference corpus. Only its head’s frequency there counts. Below, each symbol opens down to the counts, for any candidate that you name."),
    Figure(Working(Cw)),
    Predict("Look at the two formulas again. What will you find among CW’s first [cw.top] candidates?", &["Mostly phrases", "As many phrases as single words", "Mostly single words"], "cw.mostly", &[
        Text("The number of phrases among them is [cw.phrases]. A single word gets only the logarithm of its frequency, where a phrase gets all of it."),
    ]),
    Exercise(Skill::Cw),
];

#[rustfmt::skip]
pub(super) const NCV: &[Block] = &[
    Heading("The C-value"),
    Text("Some phrases are frequent only because they are part of longer ones. Let $m$ be the mean frequency of the longer candidates that contain a candidate, or 0 if there are none. The *C-value* subtracts it from the candidate’s own frequency. Then it rewards length by a factor $L$, where $|a|$ is the number of its words."),
    Formula("L = log_2(|a| + 1) \"      \" Cvalue = L · (f_d − m)"),
    Predict("The + 1 in $L$ is our addition: the termhood paper prints $log_2 |a|$. What does the printed form do to the score of the single word “[ncv.word]”?", &["It stays or rises", "It falls, but not to 0", "It becomes 0"], "ncv.change", &[
        Text("Its NCV goes from [ncv.before] to [ncv.after], and its rank from [ncv.rank-before] to [ncv.rank-after]. Since $log_2 1 = 0$, the same befalls every single word. Settings has both forms."),
    ]),
    Heading("Context words"),
    Text("The *NC-value* also looks at the company that a candidate keeps. Its *context words* are the nouns, verbs and adjectives next to it in a parse, anywhere in the domain: the word that it depends on, the other words that depend on that one, and the words that depend on it. Each counts once, however often it is met."),
    Text("A context word $c$ weighs much if the candidates that it goes with are many or, above all, far more frequent than it is itself. So a rare word beside a very frequent candidate can weigh most. Its weight needs four counts:"),
    List(&[
        "$k(c)$, the number of candidates that have $c$ as a context word;",
        "$|TC|$, the number of all candidates;",
        "$F(c)$, the domain frequencies of those $k(c)$ candidates, summed;",
        "$f_d(c)$, the frequency of $c$ itself.",
    ]),
    Formula("weight(c) = \\frac{1}{2} · (\\frac{k(c)}{|TC|} + \\frac{F(c)}{f_d(c)})"),
    Text("Add up the weights of the candidate’s context words, and raise the C-value by them. The divisor is the same for all candidates."),
    Formula("NCV = \\frac{Cvalue · (1 + ∑ weight(c))}{log W_d}"),
    Example(Skill::Ncv),
    Text("Notice what is missing: the reference corpus. No change in it can move NCV. And a frequent candidate also has more context words, so NCV grows faster than the frequency, whether the word is a term or not."),
    Text("The figure keeps the termhood paper’s symbols: $|TC_c|$ for $k(c)$, and $∑ f_d(e)$ for $F(c)$."),
    Figure(Working(Ncv)),
    Exercise(Skill::Ncv),
];

#[rustfmt::skip]
pub(super) const TH: &[Block] = &[
    Text("The measure called *Termhood*, TH, is a candidate’s own weight plus a little from its context. This lesson is about the first, the *discriminative weight*, DW. It keeps two ideas apart, and multiplies them."),
    Formula("DW = DP · DT"),
    Heading("Tendency"),
    Text("*Domain tendency*, DT, is how far the candidate leans to the domain. It compares raw frequencies, not rates. It is 1 when they are equal, and sinks towards 0 as the frequency in the reference corpus grows."),
    Formula("DT = log_2(\\frac{f_d + 1}{f_{\\bar d} + 1} + 1)"),
    Heading("Prevalence"),
    Text("*Domain prevalence*, DP, is how much the domain uses the candidate. For a single word it is CW with 10 added inside each logarithm, which keeps both factors above 1."),
    Formula("DP(a) = log(f_d + 10) · log(\\frac{F_TC}{f_d + f_{\\bar d}} + 10)"),
    Text("A phrase again borrows from its head: work out $DP(a^h)$ as above, with the head’s frequencies. It is also scaled by the *modifier factor*, MF, which is the tendency of its other words. Here $m$ stands for the modifiers: $f_d(m)$ is the sum of their own frequencies in the domain, linking words left out, and $f_{\\bar d}(m)$ the same in the reference corpus. The termhood paper does not define MF, so this form is ours."),
    Formula("MF = log_2(\\frac{f_d(m) + 1}{f_{\\bar d}(m) + 1} + 1)"),
    Formula("DP(a) = log(f_d(a) + 10) · DP(a^h) · MF"),
    Text("So a phrase whose modifier is an everyday word gets a small MF and a low TH, however good a term it is."),
    Example(Skill::Dw),
    Exercise(Skill::Dw),
];

#[rustfmt::skip]
pub(super) const TH_CONTEXT: &[Block] = &[
    Text("A candidate that keeps company with terms is likelier to be one. So each of its context words, the same as in NCV, lends it some weight: the word’s own DW, worked out as for any single word, scaled by how closely the two are related."),
    Heading("Similarity"),
    Text("Relatedness comes from page counts, as in unithood: $n_a$ pages have the candidate, $n(c)$ the context word and $n(a, c)$ both, out of $M$. The *normalised Google distance*, NGD, is 0 for two that are always on a page together, and about 1 for two that meet only by accident."),
    Formula("NGD = \\frac{log max(n_a, n(c)) − log n(a, c)}{log M − log min(n_a, n(c))} \"      \" sim = 1 − θ · NGD"),
    Text("The setting $θ$ is 1 unless you change it. A similarity below 0 is taken as 0, and so is that of two words that share no page."),
    Heading("The loan"),
    Text("ACDW is the mean of $DW(c) · sim(c)$ over the context words, or 0 if there are none. Then $r$ compares it with the candidate’s own DW."),
    Formula("ACDW = \\frac{∑ DW(c) · sim(c)}{\"number of context words\"} \"      \" r = \\frac{ACDW + 1}{DW + 1}"),
    Text("What is lent, ACC, is about as large as ACDW while $r$ is near 1, and equal to it at 1. It dwindles fast when the company is much weaker or much stronger than the candidate."),
    Formula("ACC = \\frac{ACDW · e^{1 − r} · e^{1 − 1 / r}}{log_2(r + 1)} \"      \" TH = DW + ACC"),
    Example(Skill::Th),
    Predict("Set $θ$ to 0, and every context word counts in full. What happens to the TH of “[theta.term]”, which TH ranks first?", &["It rises by 5% or more", "It hardly changes", "It falls by 5% or more"], "theta.change", &[
        Text("It goes from [theta.before] to [theta.after]. Its context made up [theta.share] of its score."),
        Claim("theta.change", &[
            "That is unusual for a candidate at the top: its context words weigh almost as much as it does.",
            "At the top, DW is so far above ACDW that $r$ is small and ACC is next to nothing. So $θ$ moves the middle and low ranks, and leaves the top alone.",
            "That is unusual for a candidate at the top: its company now outweighs it, and the loan dwindles.",
        ]),
    ]),
    Figure(Working(Th)),
    Text("Nothing says why TH should have just this shape. That is what sent its authors looking for a measure that could be derived."),
    Exercise(Skill::Th),
];
