export const LIBRARY_ICON = "fa-solid fa-book-open";
