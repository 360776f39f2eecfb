import { since } from "./versions";

/** A form's values by name. Numbers and lone ticks have their own types, text is trimmed, and a shared name gives a list. */
export type Entered = Record<string, unknown>;

/** What fields of one name give: one value or a list, with null for a box that is not ticked. */
export type Group = string | null | undefined | (string | null)[];

export function entered(form: HTMLFormElement): Entered {
  return new (since(13) ? foundry.applications.ux.FormDataExtended : FormDataExtended)(form).object;
}

/** The values of the ticked boxes, or of all the lists, that share a name. */
export function valuesIn(group: Group): string[] {
  return [group].flat().filter((value) => typeof value === "string");
}
