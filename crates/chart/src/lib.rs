//! Chart descriptions to SVG.
