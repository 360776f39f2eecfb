import type { NewEraActor } from "./actor.ts";
import { api } from "./foundry.ts";
import type { NewEraItem } from "./item.ts";

const LONGEST_SLEEP_HOURS = 12;

export function promptToCast(actor: NewEraActor, spell: NewEraItem): void {
  const { isMagicUser, energy } = actor.system;
  if (actor.isCharacter && !(isMagicUser && energy.value > 0)) {
    ui.notifications.error(
      `${actor.name} has no ${isMagicUser ? "energy left" : "caster level"}, and cannot cast.`,
    );
    return;
  }
  const cost = Number(spell.system.energyCost);
  const dialog = new api.Dialog({
    title: `Cast ${spell.name} [${actor.name}]`,
    content: `<form class="spell-dialog">
      <p>Energy: ${cost}. Difficulty: ${actor.castingDifficulty(spell) || "none"}.</p>
      <button type="button" id="cast">Cast</button>
    </form>`,
    buttons: {},
    render: (html) => html.find("#cast").on("click", () => actor.cast(spell).then(() => dialog.close())),
  });
  dialog.render(true);
}

export function promptToRest(actor: NewEraActor): void {
  const sleep = (html: JQuery) => {
    const hours = String(html.find("#hours").val());
    return actor.rest(Number(hours) > LONGEST_SLEEP_HOURS ? LONGEST_SLEEP_HOURS : hours, false);
  };
  new api.Dialog({
    title: "Sleep",
    content: `<form><label>Hours of sleep <input type="text" id="hours" value="8"></label></form>`,
    buttons: { confirm: { label: "Sleep", callback: sleep }, cancel: { label: "Cancel" } },
    default: "confirm",
  }).render(true);
}
