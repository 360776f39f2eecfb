import { notify, say } from "../base/words";

/** A plain-http origin has no `navigator.clipboard`. If the older way fails too, the text stays selected. */
export async function copyField(field: HTMLInputElement | HTMLTextAreaElement): Promise<string> {
  field.focus();
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    if (!document.execCommand("copy")) return say("CopyByHand");
  }
  return say("Copied");
}

/** The handler of the button in `templates/copyable.hbs`. */
export async function copyButton(_: string, { target }: MouseEvent): Promise<void> {
  const field = (target as Element).closest(".scriptorium-copyable")?.querySelector("input");
  if (field) notify("info", await copyField(field));
}
