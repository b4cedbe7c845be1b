//! The components that views share.

pub(crate) mod add_selection;
pub(crate) mod contexts;
pub(crate) mod controls;
pub(crate) mod correlations;
pub(crate) mod downloads;
pub(crate) mod export;
pub(crate) mod figures;
pub(crate) mod folding;
pub(crate) mod layout;
pub(crate) mod list_file;
pub(crate) mod math;
pub(crate) mod model_plots;
pub(crate) mod notation;
pub(crate) mod pair_plot;
pub(crate) mod plot;
pub(crate) mod ranked_plot;
pub(crate) mod save_picture;
pub(crate) mod scope;
pub(crate) mod selection;
pub(crate) mod sentence;
pub(crate) mod setting;
pub(crate) mod statistics;
pub(crate) mod stored;
pub(crate) mod term_link;
pub(crate) mod window;
pub(crate) mod working;
