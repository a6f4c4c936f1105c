//! What the readers share: a text's lines, and what a line could be.

pub mod comments;
pub mod lines;
pub mod marks_and_words;
pub mod rules;
pub mod column_names;
pub mod rle_header;
