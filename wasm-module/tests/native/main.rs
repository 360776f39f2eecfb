//! The bindings, the strings and the cards, run natively against the English that ships.

mod cards;
mod dolmenwood;
mod game;
mod inert;
mod library;
mod strings;
mod support;
