//! Mutates lines of JSON as trees. Changing only bytes would seldom get past the parser.

use libfuzzer_sys::fuzzer_mutate;
use rand::rngs::Xoshiro128PlusPlus as Random;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

/// Declares a fuzz target whose input is the text that `$run` takes.
#[macro_export]
macro_rules! target {
    ($run:path) => {
        libfuzzer_sys::fuzz_target!(|data: &[u8]| {
            $run(&String::from_utf8_lossy(data));
        });
        libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
            $crate::mutate(data, size, most, seed)
        });
    };
}

/// Changes the first `size` bytes of `data`, and gives their new number.
pub fn mutate(data: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    let random = &mut Random::seed_from_u64(seed.into());
    let text = str::from_utf8(&data[..size]).ok().filter(|_| random.random_ratio(3, 4));
    match text.and_then(|text| change_lines(text, random)).filter(|text| text.len() <= most) {
        Some(text) => {
            data[..text.len()].copy_from_slice(text.as_bytes());
            text.len()
        }
        None => fuzzer_mutate(data, size, most),
    }
}

fn change_lines(text: &str, random: &mut Random) -> Option<String> {
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    let indices: Vec<_> = (0..lines.len()).collect();
    let (any, other) = (*indices.choose(random)?, *indices.choose(random)?);
    // The first line sets the scene for the others, and is the largest.
    let at = if random.random() { 0 } else { any };
    match random.random_range(0..12) {
        0 => _ = lines.remove(any),
        1 => lines.insert(any, lines[other].clone()),
        _ => {
            let mut tree: Value = serde_json::from_str(&lines[at]).ok()?;
            let donor: Value = serde_json::from_str(&lines[other]).ok()?;
            let pointer = nodes(&tree, String::new()).choose(random)?.0.clone();
            change_node(tree.pointer_mut(&pointer)?, &donor, random)?;
            lines[at] = tree.to_string();
        }
    }
    Some(lines.join("\n"))
}

/// Every value of a tree, with its JSON pointer.
fn nodes(value: &Value, at: String) -> Vec<(String, &Value)> {
    let children: Vec<_> = match value {
        Value::Object(fields) => fields.iter().map(|(name, child)| (name.clone(), child)).collect(),
        Value::Array(items) => items.iter().enumerate().map(|(n, child)| (n.to_string(), child)).collect(),
        _ => Vec::new(),
    };
    let below = children.into_iter().flat_map(|(name, child)| nodes(child, format!("{at}/{name}")));
    below.chain([(at.clone(), value)]).collect()
}

fn change_node(node: &mut Value, donor: &Value, random: &mut Random) -> Option<()> {
    let gifts = nodes(donor, String::new());
    match (random.random_range(0..8), &mut *node) {
        (0, _) => *node = gifts.choose(random)?.1.clone(),
        (1, _) => *node = [json!(null), json!(""), json!([]), json!({}), json!(0.5)].choose(random)?.clone(),
        (_, Value::Bool(value)) => *value = !*value,
        (_, Value::Number(_) | Value::Null) => *node = edge(random).into(),
        (_, Value::String(_)) => {
            let texts: Vec<_> = gifts.iter().filter(|(_, gift)| gift.is_string()).collect();
            *node = texts.choose(random)?.1.clone();
        }
        (2..5, Value::Array(items)) => items.push(items.choose(random)?.clone()),
        (5, Value::Array(items)) => items.reverse(),
        (_, Value::Array(items)) => _ = items.pop(),
        (2..5, Value::Object(fields)) => fields.retain(|_, _| random.random_ratio(5, 6)),
        (5, Value::Object(fields)) => *node = fields.values().cloned().collect(),
        (_, Value::Object(fields)) => {
            let (pointer, gift) = gifts.choose(random)?;
            fields.insert(pointer.rsplit('/').next()?.to_owned(), (*gift).clone());
        }
    }
    Some(())
}

/// A number near zero, or near the end of some type's range.
fn edge(random: &mut Random) -> i64 {
    let bits = [0, 0, 1, 2, 3, 4, 7, 8, 15, 16, 31, 32, 53, 63][random.random_range(0..14)];
    let edge = 1_i64.wrapping_shl(bits).wrapping_add(random.random_range(-2..=1));
    if random.random_ratio(1, 4) { edge.wrapping_neg() } else { edge }
}
