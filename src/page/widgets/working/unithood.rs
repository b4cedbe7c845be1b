//! How a pair's page counts become a decision.

use std::rc::Rc;

use termsift_rank::unithood::Assessment;
use yew::prelude::*;

use super::{Quantity, Working};

/// Every quantity of both rules, each opening to its arithmetic.
pub(crate) fn pair_working(Assessment { counts, uh, ou, association, .. }: &Assessment) -> Html {
    let pages = |symbol: &str, with: &str, n: u64| {
        Quantity::new(symbol, format!("pages with {with}"), n as f64)
    };
    let [n_s, n_x, n_y] = [
        pages("n_s", "the whole", counts.n_s),
        pages("n_x", "the left part", counts.n_x),
        pages("n_y", "the right part", counts.n_y),
    ];
    let m = Quantity::new("M", "all pages", counts.pages as f64);
    let total = Quantity::new(
        "Σ",
        "the three counts together",
        [counts.n_s, counts.n_x, counts.n_y].map(|n| n as f64).iter().sum(),
    )
    .is("#0 + #1 + #2", [&n_s, &n_x, &n_y].map(Quantity::clone));
    let weight = |of: &str, n: &Quantity, p: f64| {
        Quantity::new(format!("p({of})"), "its share of the three counts, damped", p)
            .is("\\frac{#0}{#1} · e^{−#0 / #1}", [n.clone(), total.clone()])
    };
    let mi = Quantity::new("MI", "how much the parts depend on each other", uh.mi);
    let mi = match counts.n_s {
        0 => mi.remark("No page has the whole."),
        _ => mi.is(
            "\\frac{#0}{#1 · #2}",
            [weight("s", &n_s, uh.p_s), weight("a_x", &n_x, uh.p_x), weight("a_y", &n_y, uh.p_y)],
        ),
    };
    let independence = |symbol: &str, side: &str, part: &Quantity, n: u64, id: f64| {
        let id =
            Quantity::new(symbol, format!("how much the {side} part occurs without the other"), id);
        if n > counts.n_s {
            id.is("log(#0 − #1)", [part.clone(), n_s.clone()])
        } else {
            id.remark("It never does.")
        }
    };
    let (id_x, id_y) = (
        independence("ID_x", "left", &n_x, counts.n_x, uh.id_x),
        independence("ID_y", "right", &n_y, counts.n_y, uh.id_y),
    );
    let idr = uh.idr.map(|idr| {
        Quantity::new("IDR", "their ratio", idr).is("\\frac{#0}{#1}", [id_x.clone(), id_y.clone()])
    });
    let least_id = Quantity::new("ID_T", "the least ID, for this many pages", uh.id_threshold)
        .ours("the setting, times log M / 10");
    let ou = ou.zip(counts.n_xy).and_then(|(ou, n_xy)| {
        let odds = |symbol: &str, among: &str, value, pages: Quantity| {
            Quantity::new(symbol, format!("the odds of the whole among {among}"), value)
                .is("\\frac{#0}{max(#1 − #0, ½)}", [n_s.clone(), pages])
        };
        let inputs = [
            odds("O_L", "pages with both parts", ou.local_odds, pages("n_xy", "both parts", n_xy)),
            odds("O_G", "all pages", ou.global_odds, m.clone()),
        ];
        let meaning = format!("the Odds of Unithood, which merges above {:.2}", ou.threshold)
            .replace('-', "−");
        Some(
            Quantity::new("OU", meaning, ou.score?)
                .is("log #0 + log #1", inputs)
                .ours("base 10, the scaled threshold, and denominators of at least ½"),
        )
    });
    let pmi = association.pmi.map(|pmi| {
        Quantity::new("PMI", "pointwise mutual information, for comparison", pmi)
            .is("log_2 \\frac{#0 · #1}{#2 · #3}", [&n_s, &m, &n_x, &n_y].map(Quantity::clone))
    });
    let likelihood = Quantity::new(
        "G^2",
        "Dunning’s log-likelihood, for comparison",
        association.log_likelihood,
    );
    let all = [Some(mi), Some(id_x), Some(id_y), idr, Some(least_id), ou, pmi, Some(likelihood)]
        .into_iter()
        .flatten();
    html! {
        <div style="--ink: var(--blue)">
            <Working quantity={Rc::new(Quantity::default().over(all))} />
        </div>
    }
}
