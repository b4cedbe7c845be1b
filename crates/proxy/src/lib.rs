//! Page-count queries to counts.
