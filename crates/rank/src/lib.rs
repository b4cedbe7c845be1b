//! Term candidates, unithood, termhood measures and their statistics.
