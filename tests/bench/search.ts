/** One keystroke in the Library window's search box, at the largest library that a world supports. */
import { Browser, renderFrame } from "../../scripts/features/library/window/browser";
import { rowOf } from "../../scripts/features/library/window/rows";
import { ScriptoriumWindow } from "../../scripts/ui/window";

const ENTRIES = 10_000;
const WORDS = [
  "Ember",
  "Moth",
  "Tide",
  "Lantern",
  "Écho",
  "Thimble",
  "Stair",
  "Dust",
  "Ward",
  "Mirage",
  "Hour",
];
const TYPED = "lantern echo 12";

function spellName(index: number): string {
  return `${WORDS[index % WORDS.length]} ${WORDS[Math.floor(index / 7) % WORDS.length]} ${index}`;
}

const PROSE =
  "The caster’s voice carries 30′ through stone, and whoever hears it must save or answer truthfully.".split(
    " ",
  );

/** Some 500 characters, which differ from one spell to the next. */
function description(name: string, index: number): string {
  const words = Array.from({ length: 85 }, (_, at) => PROSE[(at * at + index * (at + 1)) % PROSE.length]);
  return `<p>${name} ${words.join(" ")}</p>`;
}

/** Every tenth is a book of six spells. */
function row(index: number) {
  const book = index % 10 === 0;
  const names = Array.from({ length: book ? 6 : 1 }, (_, page) => spellName(index + page));
  return rowOf({
    id: String(index),
    name: book ? `Book ${index}` : spellName(index),
    img: `icons/svg/${index % 3 ? "aura" : "book"}.svg`,
    kind: book ? "book" : "spell",
    ruleset: "newera",
    level: index % 9,
    rarity: index % 5,
    html: names.map((name, page) => description(name, index + page)).join(""),
    spells: names.map((name) => ({ key: name, name })),
  });
}

const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** The mean milliseconds of script and layout for a keystroke, as a phrase is typed and then rubbed out. */
export async function search(): Promise<number> {
  const content = await renderFrame(true);
  const window = new ScriptoriumWindow({ title: "", icon: "", width: 900, height: 680, content });
  const browser = new Browser(content, () => {});
  await window.render({ force: true });
  browser.setRows(Array.from({ length: ENTRIES }, (_, index) => row(index)));

  const typing = [...TYPED].map((_, index) => TYPED.slice(0, index + 1));
  const texts = [...typing, ...typing.toReversed().slice(1), ""];
  let total = 0;
  for (const text of texts) {
    await painted();
    const start = performance.now();
    browser.search.value = text;
    browser.search.dispatchEvent(new Event("input"));
    content.querySelector("[role=option]:last-child")?.getBoundingClientRect();
    total += performance.now() - start;
    if (!content.querySelector("[role=option]")) throw new Error(`The search for "${text}" drew nothing.`);
  }
  await window.close({ animate: false });
  return total / texts.length;
}
