//! The lessons on OT, on comparing the measures, and on OT+.

use termsift_rank::Measure::{Ot, OtPlus};

use super::Block::{self, Claim, Example, Exercise, Figure, Formula, Heading, Predict, Text};
use super::Figure::{EvidenceMatrix, FourPlots, Matrix, Smoothing, Working, Zipf};
use super::UP_OR_DOWN;
use crate::problem::Skill;

#[rustfmt::skip]
pub(super) const OT: &[Block] = &[
    Text("Suppose that a candidate belongs either to the domain, $R_1$, or to the rest of language, $R_2$, and that we have some evidence $A$ about it. Write $P(A ∣ R_1)$ for the probability of seeing that evidence *if* it belongs to the domain. *Bayes’s rule* turns this round, and gives the odds that it does belong there:"),
    Formula("\\frac{P(R_1 ∣ A)}{P(R_2 ∣ A)} = \\frac{P(A ∣ R_1)}{P(A ∣ R_2)} · \\frac{P(R_1)}{P(R_2)}"),
    Text("The last fraction is the same for every candidate, so it cannot change their order, and we drop it. Now suppose that $A$ is made of several *independent* evidences. Their probabilities multiply, so their logarithms add. That sum is the *Odds of Termhood*."),
    Formula("OT = ∑ log O_i \"      \" O_i = \\frac{\"a quantity in the domain\"}{\"the same quantity in the reference corpus\"}"),
    Text("An evidence of +1 means “ten times as likely in the domain”, one of 0 says nothing, and a negative one speaks against the candidate. Switching an evidence off in Settings takes its term out of the sum, and changes no other measure."),
    Heading("The probability of a candidate"),
    Text("Most of the evidences start from $P(a)$, the probability that the candidate begins at a word picked at random. From raw counts it is the frequency over the corpus’s size. A count of 0 is taken as ½: the candidate may just have been missed. The first evidence, *occurrence*, simply compares the two probabilities."),
    Formula("P(a) = \\frac{f}{W} \"      \" O_1 = \\frac{P_d(a)}{P_{\\bar d}(a)}"),
    Example(Skill::Occurrence),
    Exercise(Skill::Occurrence),
];

#[rustfmt::skip]
pub(super) const EVIDENCES: &[Block] = &[
    Text("The termhood paper names seven evidences and defines two, specificity and uniqueness. The other five are our reading of their names. For each, work the quantity out in both corpora, divide the domain’s by the reference corpus’s, and take the logarithm. OT is the sum of the seven."),
    Heading("1. Occurrence"),
    Text("How likely is the candidate? This is the last lesson’s $P(a) = f / W$, with ½ for a count of 0."),
    Formula("log O_1 = log \\frac{P_d(a)}{P_{\\bar d}(a)}"),
    Heading("2. Existence"),
    Text("If its $f$ occurrences were scattered at random over the $N$ documents, how likely is a document to get at least one? A count of 0 is again taken as ½."),
    Formula("log O_2 = log \\frac{1 − e^{−f_d / N_d}}{1 − e^{−f_{\\bar d} / N_{\\bar d}}}"),
    Heading("3. Specificity"),
    Text("A phrase is likelier to be a term if its head leans to the domain too. So multiply its probability by its head’s, which comes from the head’s own frequency in the same way."),
    Formula("log O_3 = log \\frac{P_d(a) · P_d(a^h)}{P_{\\bar d}(a) · P_{\\bar d}(a^h)}"),
    Text("A single word has no head apart from itself, so it gets no specificity: its $log O_3$ is 0. For a technical phrase this is often the largest of the seven."),
    Predict("“[word.name]” is the single word that OT ranks highest, at [word.before]. Switch specificity off. What happens to that word?", UP_OR_DOWN, "word.move", &[
        Text("Its rank goes from [word.before] to [word.after], though its score does not change at all. Only the phrases around it lose an evidence. That is why OT’s top is mostly phrases, and why a field’s most central single words come later than you would expect."),
    ]),
    Heading("4. Uniqueness"),
    Text("The odds of the candidate, in place of its probability. While $P$ is tiny, this is all but equal to the first evidence."),
    Formula("log O_4 = log \\frac{P_d(a) / (1 − P_d(a))}{P_{\\bar d}(a) / (1 − P_{\\bar d}(a))}"),
    Heading("5. Exclusivity"),
    Text("How likely is this candidate *and no other*? That is $P(a)$ times $1 − P(b)$ for every other candidate $b$. As a logarithm, that long product is a sum, $S = ∑ log(1 − P(b))$. It is a negative number, one for each corpus, and exercises give it to you."),
    Formula("log O_5 = log \\frac{P_d(a)}{P_{\\bar d}(a)} + S_d − S_{\\bar d}"),
    Heading("6. Pervasiveness"),
    Text("What share of the documents really contain it? A $df$ of 0 is taken as ½."),
    Formula("log O_6 = log \\frac{df_d / N_d}{df_{\\bar d} / N_{\\bar d}}"),
    Heading("7. Clumping"),
    Text("A document that is about something names it again and again. Of $f$ occurrences, $df$ are the first in their document and the rest are repeats, so this quantity is the share of repeats. The ½ and the 1 pull a small count’s share towards ½, which stands for “we cannot tell”. So here a count of 0 *stays* 0, and gives just ½. A candidate that seldom repeats within a document then gets a negative evidence."),
    Formula("log O_7 = log \\frac{(f_d − df_d + ½) / (f_d + 1)}{(f_{\\bar d} − df_{\\bar d} + ½) / (f_{\\bar d} + 1)}"),
    Heading("All together"),
    Example(Skill::Ot),
    Text("Adding log-odds is sound only for independent evidences, and these are not. On your corpus, the order by occurrence agrees with the order by uniqueness at [evidences.uniqueness], and with that by exclusivity at [evidences.exclusivity], where 1 is the same order. So OT counts one fact several times."),
    Figure(EvidenceMatrix),
    Exercise(Skill::Ot),
];

#[rustfmt::skip]
pub(super) const SMOOTHING: &[Block] = &[
    Text("So far you have used raw counts. But a small count is mostly luck: in another sample of the same language, a 0 could well be a 2. So unless you choose raw counts in Settings, OT first replaces each frequency $f$ in $P(a)$ by a *smoothed* one, $\\hat f$. That changes evidences 1, 3, 4 and 5. The other three, and TH, CW and NCV, always use raw counts."),
    Heading("The curve"),
    Text("Sort the candidates that occur in a corpus by their frequency there. The counts fall with the rank $r$ along a curve, the *Zipf-Mandelbrot law*. Termsift finds the scale $K$, the slope $s$ and the shift $q$ that fit best, for each corpus."),
    Formula("\\hat f = \\frac{K}{(r + q)^s} \"      \" P(a) = \\frac{\\hat f}{W}"),
    Text("These $r$ and $s$ have nothing to do with those of earlier lessons. In a tiny corpus the curve can overshoot, so a probability is never taken above ½."),
    Figure(Zipf),
    Text("A candidate’s smoothed count is the height of the curve at its rank. Candidates that share a count get the mean height over their ranks. A count that no candidate has is read off between its two neighbours, on logarithmic scales."),
    Heading("What becomes of 0"),
    Text("A candidate that never occurs has no rank. Its count is taken as ½, and then scaled by as much as the curve scales the lowest count that does occur, $f_1$."),
    Formula("{\\hat f}_0 = ½ · \\frac{{\\hat f}_1}{f_1}"),
    Claim("smoothing.zero-grows", &[
        "In your reference corpus, a count of 0 becomes [smoothing.zero].",
        "In your reference corpus, a count of 0 becomes [smoothing.zero]. That looks like a bug, and is not one. The ranking holds only those of your candidates that the reference corpus has at all. It lacks the long tail of rare words that the law expects, so at the last ranks the real counts plunge. The curve is fitted mostly to the frequent ones, and cannot follow that bend. It passes above the lowest counts and lifts them, and 0 with them.",
    ]),
    Figure(Smoothing),
    Example(Skill::Smoothing),
    Predict("“[smoothing.term]” never occurs in the reference corpus. Turn smoothing off, so that its count there is a plain ½. What happens to its OT?", &["It rises", "It stays the same", "It falls"], "smoothing.change", &[
        Text("It goes from [smoothing.smoothed] to [smoothing.raw]. The reference corpus’s probability is the divisor in four evidences, so the less that a count of 0 is lifted, the higher the score. Open an evidence below to follow a count through the curve."),
        Figure(Working(Ot)),
    ]),
    Exercise(Skill::Smoothing),
];

#[rustfmt::skip]
pub(super) const PLOTS: &[Block] = &[
    Text("With no list of true terms, the termhood paper judged the measures by eye. ProblemLine the candidates up by score, the best at the left, and draw how often each occurs in the domain (solid) and in the reference corpus (dashed). A good measure keeps the solid line above the dashed one for as long as it can. These plots cover [corpus.coverage]."),
    Figure(FourPlots),
    Heading("Agreement in one number"),
    Text("*Spearman’s ρ* ignores the scores and compares only the orders: 1 is the same order, 0 an unrelated one, and −1 the reverse. Number the $n$ candidates in each order, and take each one’s difference of place, $D$. Without ties:"),
    Formula("ρ = 1 − \\frac{6 · ∑ D^2}{n · (n^2 − 1)}"),
    Example(Skill::Spearman),
    Predict("From what you know of their formulas, which measure’s order will be least like OT’s on your corpus?", &["TH", "CW", "NCV"], "rho.least", &[
        Claim("rho.least", &[
            "It is TH, with a ρ of [rho.th]. That disagrees with the termhood paper, where it is NCV.",
            "It is CW, with a ρ of [rho.cw]. That disagrees with the termhood paper, where it is NCV.",
            "It is NCV, with a ρ of [rho.ncv], as in the termhood paper. NCV alone never looks at the reference corpus.",
        ]),
        Figure(Matrix),
        Claim("rho.th-high", &[
            "The termhood paper’s main finding is a ρ of 0.82 to 0.86 between OT and TH: a formula derived from probability arrives where one tuned by hand had gone. Your corpus *does not bear that out*: it gives [rho.th]. The authors’ corpora had 600,000 words or more, and yours has [corpus.words]; the more of the plotted candidates are rare, the lower this ρ tends to be.",
            "The termhood paper’s main finding is a ρ of 0.82 to 0.86 between OT and TH: a formula derived from probability arrives where one tuned by hand had gone. Your corpus bears that out, with [rho.th].",
        ]),
        Claim("rho.th-closest", &[
            "In that paper TH is the measure closest to OT. Here it is not: TH has [rho.th], CW [rho.cw] and NCV [rho.ncv]. Five of OT’s evidences are our own reading, which may be why.",
            "As in that paper, TH is the measure closest to OT; CW has [rho.cw].",
        ]),
    ]),
    Text("Agreement is not truth, though. For that you need a *gold list* of the real terms, and the Evaluate view."),
    Exercise(Skill::Spearman),
];

#[rustfmt::skip]
pub(super) const OT_PLUS: &[Block] = &[
    Text("OT gives each evidence the same say, even those that repeat each other. *OT+* is our extension. It is still a sum of log-odds, but it has many more evidences, and what each adds was learned from lists of terms in other fields."),
    Claim("model.present", &[
        "There is no OT+ model for this corpus, so this lesson has no figures for it.",
        "Because it is a sum, it still explains itself. The bars gather the evidences into groups, and start from the odds of an average candidate. In Review, your own verdicts add one more bar.",
    ]),
    Figure(Working(OtPlus)),
    Text("And because its odds were fitted to such lists, they can be read as the probability that a candidate is a term. Undo the logarithm to get the odds, and turn those into a probability."),
    Formula("O = 10^{\"OT+\"} \"      \" P = \\frac{O}{1 + O}"),
    Example(Skill::Chance),
    Exercise(Skill::Chance),
];
