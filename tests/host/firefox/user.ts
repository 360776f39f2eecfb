/** What a user does in Firefox. A control is named by a selector, and by its label or text if need be. */
import { expect, type Page as PlaywrightPage } from "@playwright/test";
import type { Page } from "puppeteer-core";
import { rig, started } from "../../../practice-table/drive.ts";

/** How long a finger holds a button down. */
const PRESS_MS = 100;

type Control = [selector: string, name?: string];

/** Runs in the page. Gives the middle of the last such control, if it is ready and nothing covers it. */
function pointOf(selector: string, name = ""): { x: number; y: number } | undefined {
  const control = [...document.querySelectorAll<HTMLElement>(selector)].findLast(
    (one) => one.checkVisibility() && (one.ariaLabel ?? one.textContent).trim().startsWith(name),
  );
  if (!control || control.matches("[aria-disabled=true], [aria-busy=true]")) return undefined;
  control.scrollIntoView({ block: "nearest" });
  const { left, top, width, height } = control.getBoundingClientRect();
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
  return control.contains(document.elementFromPoint(x, y)) ? { x, y } : undefined;
}

export class User {
  constructor(readonly page: Page) {}

  /** Those steps only evaluate text in a page, which both drivers do alike. */
  get #asPlaywright(): PlaywrightPage {
    return this.page as unknown as PlaywrightPage;
  }

  started(): Promise<void> {
    return started(this.#asPlaywright);
  }

  rig(faces: number[], sides?: number): Promise<void> {
    return rig(this.#asPlaywright, faces, sides);
  }

  async click(...control: Control): Promise<void> {
    const { x, y } = await this.#find(control);
    await this.page.mouse.click(x, y, { delay: PRESS_MS });
  }

  /** Accepts Scriptorium's open dialog, and waits for it to close. */
  async accept(): Promise<void> {
    await this.click(".scriptorium-dialog [type=submit]");
    await this.page.waitForSelector(".scriptorium-dialog", { hidden: true });
  }

  /** Chooses from a list by typing, since WebDriver cannot click in its pop-up. */
  async choose(selector: string, option: string): Promise<void> {
    await (await this.page.waitForSelector(selector))?.type(option);
  }

  /** Firefox's WebDriver starts a drag and never drops it, so a script sends the events. */
  async drag(source: Control, target: Control): Promise<void> {
    await this.page.evaluate(
      (from, to) => {
        const dataTransfer = new DataTransfer();
        for (const [type, { x, y }] of Object.entries({ dragstart: from, dragover: to, drop: to })) {
          const options = { dataTransfer, clientX: x, clientY: y, bubbles: true, cancelable: true };
          document.elementFromPoint(x, y)?.dispatchEvent(new DragEvent(type, options));
        }
      },
      await this.#find(source),
      await this.#find(target),
    );
  }

  async sees(selector: string, text: string): Promise<void> {
    const shown = () => this.page.$$eval(selector, (all) => all.map((one) => one.textContent).join("\n"));
    await expect.poll(shown).toContain(text);
  }

  /** Waits until the control is at rest: in the same place at two looks in a row. */
  async #find([selector, name]: Control): Promise<{ x: number; y: number }> {
    let point = { x: -1, y: -1 };
    const atRest = async () => {
      const before = point;
      point = (await this.page.evaluate(pointOf, selector, name ?? "")) ?? { x: -1, y: -1 };
      return point.x >= 0 && point.x === before.x && point.y === before.y;
    };
    await expect
      .poll(atRest, { message: `${selector} ${name ?? ""} can be clicked`, intervals: [50] })
      .toBe(true);
    return point;
  }
}
