/** A window with one form. */

import { asRefusal, Refused, refusal } from "../base/refused";
import { DAY, HOUR, MINUTE, MOST_SECONDS, WEEK } from "../base/seconds";
import { notify } from "../base/words";
import type { Entered } from "../foundry/forms";
import { entered } from "../foundry/forms";
import { requireValid } from "./fields";
import { morpher } from "./morphing";
import { render, renderProblem } from "./templates";
import { ScriptoriumWindow } from "./window";

export interface Dialog<T> {
  title: string;
  icon: string;
  /** The label of the button that accepts. */
  submit: string;
  /** The fields' template, and its context. */
  template: string;
  context: object;
  width?: number;
  /** The UUID of the character whose spells it names. */
  holder?: string;
  /** Gives the fields any behaviour of their own. */
  wire?(form: HTMLFormElement): void;
  /** It may name the types of the fields that it expects. */
  read(form: Entered): T;
  /** HTML about the answer as it stands. If it throws, the dialog shows why and cannot be accepted. */
  preview?(answer: T): Promise<string>;
  /** Acts on an accepted answer. If it throws, the dialog shows why and stays open. */
  attempt?(answer: T): Promise<void>;
}

/** The refusals that say only that a form is not filled in. They wait until the user has touched it. */
const UNFILLED = ["no-name", "no-spells", "no-type", "nothing-to-correct", "nothing-to-memorise", "no-level"];

const open = new Map<string, ScriptoriumWindow>();

/** A click on the window that opened a dialog puts that window over it. */
export function raiseDialogs(): void {
  for (const window of open.values()) if (window.rendered) window.bringToFront();
}

/** Gives the answer, or nothing if the dialog was closed. A new dialog replaces one with the same `topic`. */
export async function ask<T>(topic: string, dialog: Dialog<T>, moreFields = ""): Promise<T | undefined> {
  const { title, icon, submit, width = 400 } = dialog;
  const form = document.createElement("form");
  form.className = "scriptorium scriptorium-dialog";
  form.noValidate = true;
  if (dialog.holder) form.dataset.holder = dialog.holder;
  form.innerHTML = await render("dialog", {
    submit,
    fields: (await render(dialog.template, dialog.context)) + moreFields,
  });
  dialog.wire?.(form);
  const output = form.querySelector("output") as HTMLElement;
  const show = morpher(output, () => false);
  const accept = form.querySelector("[type=submit]") as HTMLElement;
  const read = () => {
    form.querySelectorAll("input").forEach(requireValid);
    return dialog.read(entered(form));
  };

  let previews = 0;
  const preview = async (): Promise<boolean> => {
    const mine = ++previews;
    const { html, valid } = await Promise.resolve()
      .then(async () => ({ html: (await dialog.preview?.(read())) ?? "", valid: true }))
      .catch(async (error) => {
        const early = mine === 1 && error instanceof Refused && UNFILLED.includes(error.code);
        return { html: early ? "" : await renderProblem(error), valid: false };
      });
    if (mine === previews) {
      show(html);
      accept.ariaDisabled = String(!valid);
    }
    return valid;
  };
  await preview();

  return new Promise((resolve) => {
    let answer: T | undefined;
    let attempting: Promise<unknown> = Promise.resolve();
    const onClose = () => {
      if (open.get(topic) === window) open.delete(topic);
      void attempting.then(() => resolve(answer));
    };
    const window = new ScriptoriumWindow({ title, icon, width, content: form, onClose });
    const close = () => window.close({ animate: false });
    void open.get(topic)?.close({ animate: false });
    open.set(topic, window);

    form.addEventListener("input", preview);
    form.querySelector("[data-cancel]")?.addEventListener("click", close);
    form.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      // Foundry's own Escape would close the character's sheet as well.
      event.stopPropagation();
      void close();
    });
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      if (!(await preview()) || form.ariaBusy) return;
      const given = read();
      form.ariaBusy = accept.ariaDisabled = "true";
      const attempt = async () => {
        await dialog.attempt?.(given);
        answer = given;
        void close();
      };
      attempting = attempt().catch(async (error) => {
        if (form.isConnected) show(await renderProblem(error));
        else notify("warn", asRefusal(error).message);
      });
      await attempting;
      form.ariaBusy = null;
      accept.ariaDisabled = "false";
    });
    void window
      .render({ force: true })
      .then(() => (form.querySelector<HTMLElement>("[autofocus]") ?? accept).focus({ preventScroll: true }));
  });
}

const UNITS = { minute: MINUTE, hour: HOUR, day: DAY, week: WEEK };

/** The context of `templates/duration-field.hbs`, in the largest unit that fits exactly. */
export function durationField(seconds: number) {
  const units = Object.entries(UNITS);
  const size = units.findLast(([, size]) => seconds > 0 && seconds % size === 0)?.[1] ?? UNITS.minute;
  return {
    amount: Math.ceil(seconds / size),
    units: units.map(([unit, value]) => ({
      label: `SCRIPTORIUM.Duration.${unit}.name`,
      value,
      selected: value === size,
    })),
  };
}

export type DurationFields = { amount: number; unit: number };

/** The seconds in that field. */
export function readDuration({ amount, unit }: DurationFields): number {
  const seconds = Math.round(amount * unit);
  if (seconds > MOST_SECONDS) throw refusal("too-much-time");
  return seconds;
}
