/** One move of a user who tries whatever is enabled. Each returns what it did, in words. */
import { happens, pick, pickWeighted } from "./chance.ts";
import { type Actor, all, game, isSpell, isWriting } from "./globals.ts";
import { quiet } from "./quiet.ts";

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const ENABLED = ":not(:disabled, [aria-disabled=true], [aria-busy=true])";
/** The controls with which a GM tells a secret on purpose. Making a hidden actor a mentor does so too. */
const TELLING = "[name=rollMode], [data-field=understood], [data-scriptorium=starting]";
const NUMBERS = ["1", "2", "3", "5", "8", "12", "30", "0", "-1", "0.5", "999", "1e12", ""];
const TEXTS = [
  "Owl Lamp",
  "Toad Step",
  "Dry Boots",
  "<b>Ünï</b> & 🦉",
  "[[1d6]]",
  "a.b",
  "__proto__",
  " ",
  "",
];

/** With even weights, nearly every project would be given up before its end. The rest weigh 1. */
const WEIGHTS: Record<string, number> = {
  finish: 12,
  learn: 5,
  downtime: 4,
  cast: 4,
  declare: 4,
  agree: 4,
  approve: 3,
  resume: 2,
  memorise: 2,
  meditate: 2,
  abandon: 0.5,
  listed: 0.2,
  "adopt-all": 0.2,
  "open-book": 0.2,
  field: 0.5,
};

function scramble(field: Field): string {
  if (field instanceof HTMLSelectElement) field.value = pick([...field.options])?.value ?? "";
  else if (field instanceof HTMLInputElement && ["checkbox", "radio"].includes(field.type)) {
    field.click();
    return `${field.name || field.dataset.field}:${field.value}=${field.checked}`;
  } else field.value = pick(field.type === "number" ? NUMBERS : TEXTS) ?? "";
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  return `${field.name || field.dataset.field}=${field.value}`;
}

let secretive = false;

export function keepSecrets(): void {
  secretive = true;
}

const allowed = (control: Element) => !secretive || !control.matches(TELLING);

async function answer(form: HTMLFormElement): Promise<string> {
  const title = form.closest(".scriptorium-window")?.querySelector(".window-title")?.textContent;
  const fields = all<Field>(`:is(input, select, textarea)${ENABLED}`, form).filter(allowed);
  const filled = fields.filter(({ value }) => happens(value ? 0.2 : 0.6)).map(scramble);
  if (happens(0.2)) pick(all("[type=button]:not([data-cancel])", form))?.click();
  await quiet();
  const accept = form.checkValidity() && form.querySelector<HTMLElement>(`[type=submit]${ENABLED}`);
  const button = happens(accept ? 0.05 : 0.6) ? form.querySelector<HTMLElement>("[data-cancel]") : accept;
  if (button) button.click();
  return `${title} (${filled.join(", ")}): ${button ? button.textContent : "left open"}`;
}

function kindOf({ dataset: { scriptorium = "field", value = "" } }: HTMLElement): string {
  return scriptorium === "command" ? JSON.parse(value).type : scriptorium;
}

function press(): string | undefined {
  const controls = all(
    `:is(.scriptorium-panel, .scriptorium-card) :is([data-scriptorium], [data-field])${ENABLED}`,
  ).filter(allowed);
  // The kind comes first, so that twenty rows of one button do not crowd out the others.
  const kind = pickWeighted([...new Set(controls.map(kindOf))], (kind) => WEIGHTS[kind] ?? 1);
  const control = pick(controls.filter((control) => kindOf(control) === kind));
  if (!control) return undefined;
  if (kind === "field") return `set ${scramble(control as Field)}`;
  const shiftKey = happens(0.3);
  const place = control.closest(".scriptorium-card") ? "card" : "panel";
  control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, shiftKey }));
  return `${shiftKey ? "shift-" : ""}click on a ${place}: ${kind} ${control.dataset.value ?? ""}`;
}

function drop(): string {
  const held = game.actors.contents.flatMap((actor) => (actor.isOwner ? actor.items.contents : []));
  const items = [...game.items.contents, ...held];
  const [type, documents] = pick<[string, { uuid: string; name: string }[]]>([
    ["Item", game.items.contents.filter(isWriting)],
    ["Item", items.filter(isWriting)],
    ["Item", items.filter(isSpell)],
    ["Actor", secretive ? [] : game.actors.contents],
  ]) ?? ["", []];
  const { uuid, name } = pick(documents) ?? {};
  const dataTransfer = new DataTransfer();
  dataTransfer.setData("text/plain", JSON.stringify({ type, uuid }));
  // It does not bubble: what the system's sheet makes of a drop is not under test.
  pick(all(".scriptorium-panel"))?.dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
  return `drop ${name} (${uuid})`;
}

let frozen: Actor["sheet"] | undefined;

export async function openOnly(actor: Actor): Promise<string> {
  if (frozen) {
    // A sheet may save its form as it closes, so it must first show the present values.
    Reflect.deleteProperty(frozen, "render");
    await frozen.render(false);
    await quiet();
  }
  for (const close of all(".window-header :is(.close, [data-action=close])")) close.click();
  await quiet();
  const { sheet } = actor;
  await sheet.render(true);
  await quiet();
  // The panel keeps itself up to date, and redrawing the system's sheet at every write is slow.
  frozen = Object.assign(sheet, { render: () => sheet });
  return `open ${actor.name}`;
}

/** A dialog is sometimes left open, to be answered when what it asks about has changed. */
export async function click(): Promise<string> {
  const form = pick(all<HTMLFormElement>("form.scriptorium-dialog"));
  if (form && happens(0.9)) return answer(form);
  return (happens(0.07) ? undefined : press()) ?? drop();
}
