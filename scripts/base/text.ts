/** Reading what people type. */

/** Letters that Unicode does not take apart into a plain one and an accent, and curled quotes. */
const PLAIN: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ı: "i",
  ς: "σ",
  "’": "'",
};

/** Text without its case and its accents, for searching and matching. */
export function fold(text: string): string {
  const bare = text
    .normalize("NFKD")
    .replace(/\p{Mn}/gu, "")
    .toLowerCase();
  return bare.replace(/[ßæœøłđıς’]/g, (letter) => PLAIN[letter] ?? letter);
}

export const alphabetical = new Intl.Collator(undefined, { numeric: true }).compare;

const NUMBER_WORDS = [
  "zero one two three four five six seven eight nine ten",
  "zeroth first second third fourth fifth sixth seventh eighth ninth tenth",
  "- i ii iii iv v vi vii viii ix x",
].map((words) => words.split(" "));

/** The whole number in text such as "3", "Rank 3", "3rd", "third" or "III". Text with two numbers has none. */
export function numberIn(text: string): number | undefined {
  const tokens =
    fold(text)
      .replace("−", "-")
      .match(/(?:^-)?\d+(?:[.,]\d+)?|[a-z]+/g) ?? [];
  const numbers = tokens.flatMap((token) => {
    if (/\d/.test(token)) return /^-?\d+([.,]0{1,2})?$/.test(token) ? Number.parseInt(token, 10) : Number.NaN;
    return NUMBER_WORDS.map((words) => words.indexOf(token)).filter((number) => number >= 0);
  });
  return numbers.length === 1 ? numbers.find(Number.isInteger) : undefined;
}

/** Plain text as HTML. Only what would be taken for markup is changed, as in Foundry's own editor. */
export function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
