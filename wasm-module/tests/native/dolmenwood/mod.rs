//! Dolmenwood's cards and questions.

mod casting;
mod inert;
mod play;
mod projects;
mod questions;
mod research;
