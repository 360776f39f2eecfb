//! Fitting spells into the free pages of several books, none of which may hold a spell twice.

use super::{Book, HouseRules, Spell};

/// For each spell, the position of the book that it goes in, or nothing if no arrangement has room for it.
///
/// Each spell comes with the id of a book that it would rather be in. Otherwise earlier books fill first.
pub(super) fn fit(
    spells: &[(&Spell, Option<&str>)],
    books: &[&Book],
    house: &HouseRules,
) -> Vec<Option<usize>> {
    let book_of_page: Vec<usize> = (books.iter().enumerate())
        .flat_map(|(at, book)| std::iter::repeat_n(at, book.room(house).unwrap_or(spells.len())))
        .collect();
    let choices: Vec<Vec<usize>> = (spells.iter())
        .map(|(spell, preferred)| {
            let book = |page: &usize| books[book_of_page[*page]];
            let mut pages: Vec<_> =
                (0..book_of_page.len()).filter(|page| book(page).takes(spell, house)).collect();
            pages.sort_by_key(|page| Some(book(page).id.as_str()) != *preferred);
            pages
        })
        .collect();

    let mut spell_on_page = vec![None; book_of_page.len()];
    // Those whose own book is still there go first, so that the others do not take their pages.
    let mut order: Vec<_> = (0..spells.len()).collect();
    order.sort_by_key(|&at| books.iter().all(|book| Some(book.id.as_str()) != spells[at].1));
    for spell in order {
        place(spell, &choices, &mut spell_on_page, &mut vec![false; book_of_page.len()]);
    }
    let page_of = |spell| spell_on_page.iter().position(|held| *held == Some(spell));
    (0..spells.len()).map(|spell| page_of(spell).map(|page| book_of_page[page])).collect()
}

/// Gives a spell a free page or, failing that, the page of one that can itself move to another.
fn place(
    spell: usize,
    choices: &[Vec<usize>],
    spell_on_page: &mut [Option<usize>],
    tried: &mut [bool],
) -> bool {
    let mut pages = choices[spell].iter().copied();
    let page = pages.clone().find(|&page| spell_on_page[page].is_none()).or_else(|| {
        pages.find(|&page| {
            !std::mem::replace(&mut tried[page], true)
                && spell_on_page[page].is_some_and(|other| place(other, choices, spell_on_page, tried))
        })
    });
    page.inspect(|&page| spell_on_page[page] = Some(spell)).is_some()
}
