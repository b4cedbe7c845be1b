mod compare;
mod lessons;
mod problems;
mod support;
