//! The door, the strings and the cards, run natively against the English that ships.

mod cards;
mod dolmenwood;
mod door;
mod inert;
mod library;
mod strings;
mod support;
