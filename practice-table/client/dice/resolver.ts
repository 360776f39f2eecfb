import { h } from "../apps/dom";
import { t } from "../apps/localize";
import { ApplicationV2 } from "../apps/v2/application";
import { game } from "../core/game";
import type { Roll } from "./roll";
import type { Die } from "./terms";

/** The core setting that says how each kind of die is rolled, such as `{ d20: "manual" }`. */
export const DICE_SETTING = "diceConfiguration";

/** Asks for the faces of physical dice. A die left blank, or left by closing the prompt, is rolled at random. */
export class RollResolver extends ApplicationV2 {
  static override DEFAULT_OPTIONS = {
    id: "roll-resolver-{id}",
    classes: ["roll-resolver"],
    tag: "form" as const,
    window: { title: "TABLE.ManualDice", contentClasses: ["standard-form"] },
    position: { width: 320 },
    form: { closeOnSubmit: true },
  };

  readonly #inputs = new Map<Die, HTMLInputElement[]>();

  constructor(readonly roll: Roll) {
    super();
  }

  /** The faces that the user gave for each die, once the prompt has gone. */
  static async ask(roll: Roll): Promise<Map<Die, number[]>> {
    const methods = game.settings.get("core", DICE_SETTING) as Record<string, string>;
    const dice = roll.dice.filter((die) => !die._evaluated && methods[`d${die.faces}`] === "manual");
    if (dice.length === 0 || !game.user.can("MANUAL_ROLLS")) return new Map();
    return new RollResolver(roll).#prompt(dice);
  }

  async #prompt(dice: Die[]): Promise<Map<Die, number[]>> {
    for (const die of dice) {
      const field = { type: "number", min: 1, max: die.faces, "aria-label": `d${die.faces}` };
      this.#inputs.set(
        die,
        Array.from({ length: die.number }, () => h("input", field)),
      );
    }
    const closed = new Promise((resolve) => this.addEventListener("close", resolve));
    await this.render({ force: true });
    await closed;
    return new Map([...this.#inputs].map(([die, inputs]) => [die, inputs.map((one) => one.valueAsNumber)]));
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    return [
      h("p", {}, this.roll.formula),
      ...[...this.#inputs.values()].flat(),
      h("button", { type: "submit" }, t("TABLE.SubmitRolls")),
    ];
  }
}
