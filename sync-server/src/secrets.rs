//! Pairing codes, tokens and links. All are too random to guess, so one fast hash protects them.
//! None implements `Debug`, which keeps them out of logs.

use sha2::{Digest, Sha256};

/// Crockford's base 32, which leaves out the letters that pass for digits.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// Sixty bits.
const CODE_LENGTH: usize = 12;
const TOKEN_LENGTH: usize = 64;
/// In hexadecimal digits: 160 bits.
const LINK_LENGTH: usize = 40;

/// What a GM types to pair a world.
pub struct Code(String);

impl Code {
    pub(crate) fn random() -> Self {
        let letter = |byte| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()]);
        Self(rand::random::<[u8; CODE_LENGTH]>().into_iter().map(letter).collect())
    }

    /// Reads a code whatever its case and punctuation, taking O for 0, and I and L for 1.
    pub fn as_typed(text: &str) -> Self {
        let read = |letter: char| match letter.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            other => other,
        };
        Self(text.chars().filter(|letter| letter.is_alphanumeric()).map(read).collect())
    }

    /// In groups of four, as it is shown.
    pub fn reveal(&self) -> String {
        let letters: Vec<char> = self.0.chars().collect();
        letters.chunks(4).map(String::from_iter).collect::<Vec<_>>().join("-")
    }

    pub(crate) fn hash(&self) -> String {
        hash(&self.0)
    }
}

/// What opens one library to one world. The world makes it, so a lost reply loses nothing.
pub struct Token(String);

impl Token {
    /// Absent unless the text is 64 hexadecimal digits.
    pub fn parse(text: &str) -> Option<Self> {
        let valid = text.len() == TOKEN_LENGTH && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        valid.then(|| Self(text.to_owned()))
    }

    pub(crate) fn hash(&self) -> String {
        hash(&self.0)
    }
}

/// What opens one page of a reading room, to anyone who has it.
pub struct Link(String);

impl Link {
    /// As unguessable as the token that it is made from, which the database does not hold. So a world
    /// gets the same link whenever it asks, though neither side stores it.
    pub(crate) fn to_page(token: &Token, room: &str, page: &str) -> Self {
        Self(hash(&format!("link {} {room} {page}", token.0))[..LINK_LENGTH].to_owned())
    }

    pub(crate) fn as_given(text: &str) -> Self {
        Self(text.to_owned())
    }

    pub(crate) fn reveal(&self) -> &str {
        &self.0
    }

    pub(crate) fn hash(&self) -> String {
        hash(&self.0)
    }
}

fn hash(secret: &str) -> String {
    hex::encode(Sha256::digest(secret))
}
