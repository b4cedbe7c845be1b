//! The lessons, in order.

use termsift_rank::Measure::{Cw, Frequency, Ncv, Ot, OtPlus, Th};

use super::Block::{Figure, Formula, Text};
use super::Figure::{Concordance, Matrix, Pairs, Plots, Sentence, Working};
use super::{Exercise, Lesson};

#[rustfmt::skip]
pub(in crate::views::learn) const LESSONS: &[Lesson] = &[
    Lesson {
        page: "terms",
        title: "What a term is",
        blocks: &[
            Text("Every field has words that outsiders would have to look up, and everyday words that it has bent to its own use. Those are its *terms*: the names of the things that it cares about."),
            Text("A program cannot know what a field cares about. It can only count. So it asks two smaller questions of each stretch of words. Do they hold together as one name? That is *unithood*. Does that name belong to this field more than to language at large? That is *termhood*."),
            Text("Here is “[term]” wherever your corpus uses it. Sort the lines by their neighbours, and see how steadily it behaves as one name."),
            Figure(Concordance),
            Text("Anything that passes the first question is a *candidate*. The rest of these lessons are about putting the candidates in order."),
        ],
        exercise: Exercise {
            question: "Both of these are frequent in your corpus. Which is the rarer in other writing, and so the likelier term?",
            choices: &["[special]", "[everyday]"],
            answer: "special",
            hint: "Picture each in a newspaper or a novel.",
            because: "The contrast has “[everyday]” [everyday-fc] times, and “[special]” [special-fc] times.",
        },
    },
    Lesson {
        page: "phrases",
        title: "Phrases from a parse",
        blocks: &[
            Text("Most terms are a noun with a few words in front. To find them we first parse each sentence: every word gets a part of speech, and an arc from the word that it depends on."),
            Text("Then the *head-driven filter* takes a noun and grows it, to the left and then to the right. A neighbour joins if it is a noun, an adjective or a foreign word, and depends on something already in the phrase. The first that fails ends that side."),
            Figure(Sentence),
            Text("The filter never crosses “of” or “and”. Whether to join two phrases over such a word is the next lesson’s question."),
        ],
        exercise: Exercise {
            question: "How many phrases does the filter find in “[sentence]”, before any are merged?",
            choices: &[],
            answer: "phrases",
            hint: "Step through it, and count the nouns that start a phrase.",
            because: "It finds [phrases], and merging leaves [units].",
        },
    },
    Lesson {
        page: "unithood",
        title: "Unithood",
        blocks: &[
            Text("“Quality of service” is one name. “Cable in the cupboard” is two. The grammar is the same, so we turn to counts: on how many pages does the whole stand, $n_s$, and on how many each part, $n_x$ and $n_y$?"),
            Text("If a part seldom appears without the whole, the paper’s *mutual information*, MI, is high, and the two merge. If MI is very low they stay apart. In between, it asks how much life each part has of its own:"),
            Formula("ID_x = log(n_x − n_s) \"     \" IDR = \\frac{ID_x}{ID_y}"),
            Text("Two parts that are both common, and about equally so, are given the benefit of the doubt. That is the narrow band in the plot."),
            Figure(Pairs),
        ],
        exercise: Exercise {
            question: "“[whole]” is on [ns] pages, “[left]” on [nx] and “[right]” on [ny]. What is its IDR?",
            choices: &[],
            answer: "idr",
            hint: "Take the whole’s count from each part’s, take the logarithms to base 10, and divide.",
            because: "The IDs are [idx] and [idy], and their ratio is [idr].",
        },
    },
    Lesson {
        page: "frequency",
        title: "Why frequency fails",
        blocks: &[
            Text("The obvious way to rank candidates is to count them. It half works: a field does talk about its own things. But it also says “time”, “way” and “example”, like everyone else."),
            Text("The cure is a second corpus, the *contrast*, written $\\bar d$. A term is a candidate that is common in the domain $d$ *and* rare in $\\bar d$. The plots show both frequencies for each rank."),
            Figure(Plots(&[Frequency, Ot])),
            Text("Ranked by frequency, the candidates at the left are common in the contrast too. Ranked by OT, the contrast’s line starts on the floor, and the everyday words sink to the right."),
        ],
        exercise: Exercise {
            question: "The corpora differ in size, so counts must become rates. “[everyday]” stands [everyday-f] times in the domain’s [W] words. How many times is that in a million?",
            choices: &[],
            answer: "everyday-rate",
            hint: "Divide by the number of words, and multiply by 1,000,000.",
            because: "It is [everyday-rate] in a million here, against [everyday-contrast-rate] in the contrast.",
        },
    },
    Lesson {
        page: "cw",
        title: "CW: weigh the head",
        blocks: &[
            Text("The *Contrastive Weight* rewards a word for being frequent here, and discounts it for being frequent overall. $F_TC$ is the sum of all candidates’ counts in both corpora."),
            Formula("CW(a) = log f_d · log \\frac{F_TC}{f_d + f_{\\bar d}}"),
            Text("Phrases are too rare for that to work, so a phrase borrows the weight of its *head*, the noun that it is a kind of, once for each time that it occurs."),
            Formula("CW(a) = f_d(a) · CW(a^h)"),
            Figure(Working(Cw)),
            Text("A word gets the logarithm of its count, and a phrase its whole count, so phrases fill CW’s top. And CW never asks whether the phrase itself is common elsewhere. OT does, which is the main reason that the two disagree."),
        ],
        exercise: Exercise {
            question: "The word “[head]” stands [head-f] times in the domain and [head-fc] in the contrast, and $F_TC$ is [FTC]. What is its CW?",
            choices: &[],
            answer: "head-cw",
            hint: "Use the first formula. Both logarithms are to base 10, and the second is never below 0.",
            because: "It is [head-cw].",
        },
    },
    Lesson {
        page: "ncv",
        title: "NCV: nesting and company",
        blocks: &[
            Text("Some phrases are frequent only because they stand inside longer ones. The *C-value* takes away $m$, the mean count of the longer candidates that hold a phrase, and rewards length by a factor $L$."),
            Formula("Cvalue = L · (f_d − m)"),
            Text("The *NC-value* then looks at the company that it keeps. A context word that goes with many candidates is taken as a sign of termhood, and each one adds its weight."),
            Formula("NCV = \\frac{Cvalue · (1 + ∑ weight(c))}{log W_d}"),
            Figure(Working(Ncv)),
            Text("Notice what is missing: the contrast. A frequent candidate also has more context words, so NCV grows roughly as the square of the count, whether the word is a term or not."),
        ],
        exercise: Exercise {
            question: "“[term]” stands [f] times, the candidates that hold it have a mean count of [holders-mean], and $L$ is [L]. What is its C-value?",
            choices: &[],
            answer: "cvalue",
            hint: "Subtract first, then multiply.",
            because: "It is [cvalue].",
        },
    },
    Lesson {
        page: "th",
        title: "TH: prevalence and tendency",
        blocks: &[
            Text("*Termhood* keeps two ideas apart. *Prevalence*, DP, is how much the domain uses a candidate; it is a close relative of CW. *Tendency*, DT, is how far the candidate leans to the domain and away from the contrast."),
            Formula("DT = log_2(\\frac{f_d + 1}{f_{\\bar d} + 1} + 1) \"     \" DW = DP · DT"),
            Text("To that it adds a little for good company. Each context word lends its own DW, scaled by how often the two share a page. The loan, ACC, is largest when the company is about as strong as the candidate."),
            Formula("TH = DW + ACC"),
            Figure(Working(Th)),
            Text("TH works well, but nothing says why its formula should have just this shape. That is what sent its authors looking for one that could be derived."),
        ],
        exercise: Exercise {
            question: "“[term]” stands [f] times in the domain and [fc] in the contrast, and its DP is [dp]. What is its DW?",
            choices: &[],
            answer: "dw",
            hint: "Work out DT first. To get a logarithm to base 2, divide the ordinary one by log 2.",
            because: "DT is [dt], so DW is [dw].",
        },
    },
    Lesson {
        page: "ot",
        title: "From Bayes to OT",
        blocks: &[
            Text("Suppose that a candidate belongs either to the domain, $R_1$, or to the rest of language, $R_2$, and that we have some evidence $A$ about it. Bayes’s rule gives the odds between the two:"),
            Formula("\\frac{P(R_1 ∣ A)}{P(R_2 ∣ A)} = \\frac{P(A ∣ R_1)}{P(A ∣ R_2)} · \\frac{P(R_1)}{P(R_2)}"),
            Text("The last fraction is the same for every candidate, so it cannot change their order, and we drop it. Now suppose that $A$ is made of several *independent* evidences. Their chances multiply, so their logarithms add. That sum is the *Odds of Termhood*."),
            Formula("OT = ∑ log O_i \"     \" O_i = \\frac{P(E_i ∣ R_1)}{P(E_i ∣ R_2)}"),
            Text("So each $O_i$ is one quantity in the domain, divided by the same quantity in the contrast. A bar of +1 means “ten times as likely here”. Open any evidence to see its counts."),
            Figure(Working(Ot)),
            Text("The paper names seven evidences and defines two; the other five are our reading of their names. And they are far from independent: the Models view shows three that order the candidates alike."),
        ],
        exercise: Exercise {
            question: "Pervasiveness is the share of documents that hold a candidate. “[term]” is in [df] of [N] here, and counts as [dfc] of [Nc] in the contrast. What is $log O_6$?",
            choices: &[],
            answer: "o6",
            hint: "Divide the first share by the second, and take the logarithm to base 10.",
            because: "It is [o6]. Do that seven times, add up, and you have OT.",
        },
    },
    Lesson {
        page: "plots",
        title: "Reading the plots and the matrix",
        blocks: &[
            Text("With no list of true terms, the paper judged the measures by eye. Line the candidates up by score, best at the left, and draw how often each stands in the domain (solid) and in the contrast (dashed). A good measure keeps the solid line above the dashed one for as long as it can."),
            Figure(Plots(&[Ot, Th, Cw, Ncv])),
            Text("To say how alike two orders are in one number, we use *Spearman’s ρ*. It ignores the scores and compares only the ranks: 1 is the same order, 0 an unrelated one, and −1 the reverse."),
            Figure(Matrix),
            Text("The paper’s finding is the high ρ between OT and TH: a formula derived from probability arrives where one tuned by hand had gone. Expect it on 50,000 words or more: in a corpus as small as the sample, most of the plotted candidates stand only once or twice, and ρ is lower. Agreement is not truth, though. For that you need a gold list, and the Evaluate view."),
        ],
        exercise: Exercise {
            question: "On this corpus, which measure’s order is least like OT’s?",
            choices: &["TH", "CW", "NCV"],
            answer: "least-like",
            hint: "Look along OT’s row for the lowest number.",
            because: "Its ρ with OT is [least-rho].",
        },
    },
    Lesson {
        page: "ot-plus",
        title: "OT+: let the data set the weights",
        blocks: &[
            Text("OT gives each evidence the same say, even those that repeat each other. *OT+* is our extension. It is still a sum of log-odds, but it has about a hundred evidences, and what each adds was learned from lists of true terms in three other fields."),
            Text("Because it is a sum, it still explains itself. The bars gather the evidences into groups, and start from the odds of an average candidate."),
            Figure(Working(OtPlus)),
            Text("And because the odds were fitted to real lists, they can be read as a chance. In Review, your own verdicts add one more bar."),
            Formula("chance = \\frac{1}{1 + 10^{−\"OT+\"}}"),
        ],
        exercise: Exercise {
            question: "The OT+ of “[term]” is [ot-plus]. What is the chance that it is a term, in per cent?",
            choices: &[],
            answer: "percent",
            hint: "An OT+ of 0 is 50%, and one of 1 is ten to one, or 91%.",
            because: "It is [percent]%.",
        },
    },
];
