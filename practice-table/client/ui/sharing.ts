/** The demo's Share button, which spares a visitor the terminal. Foundry has nothing like it. */
import { h, icon } from "../apps/dom";
import { t } from "../apps/localize";
import { DialogV2 } from "../apps/v2/dialog";
import { game } from "../core/game";
import { ui } from "./registry";

interface Library {
  pair(invitation: string): Promise<void>;
  link(actor: unknown): Promise<string>;
}

const library = () =>
  (game.modules.get("scriptorium") as { api?: { library: Library } } | undefined)?.api?.library;

const invitation = async (): Promise<string | null> =>
  (await fetch(`${game.data.prefix}/invitation/`)).json();

/** Pairs this world first, if it is not paired. */
async function characterLink(api: Library, actor: unknown): Promise<string> {
  return api.link(actor).catch(async () => {
    // The demo's server forgets its worlds when it stops, and a browser does not.
    await api.pair((await invitation()) ?? "");
    return api.link(actor);
  });
}

async function share(): Promise<void> {
  const [api, text] = [library(), await invitation()];
  if (!api || !text) return void ui.notifications.warn(t("TABLE.Share.none"));
  const actor = game.users.find(({ character }) => character !== null)?.character;
  const field = h("input", { type: "text", readonly: true, value: text });
  const content = h(
    "div",
    {},
    h("p", {}, t("TABLE.Share.hint")),
    h("label", {}, t("TABLE.Share.invitation"), field),
  );
  const buttons = [
    { action: "page", label: t("TABLE.Share.page", { name: actor?.name ?? "" }) },
    { action: "close", label: t("TABLE.Share.close"), default: true },
  ];
  const frame = { window: { title: "TABLE.Share.label" }, rejectClose: false };
  const chosen = await DialogV2.wait({
    ...frame,
    content: content.outerHTML,
    buttons: actor ? buttons : buttons.slice(1),
  });
  if (chosen !== "page") return;
  const href = await characterLink(api, actor);
  const link = h("a", { href, target: "_blank", rel: "noreferrer" }, href);
  await DialogV2.prompt({ ...frame, content: h("p", { style: "overflow-wrap: anywhere" }, link).outerHTML });
}

export function shareButton(): HTMLElement {
  const click = () => share().catch(({ message }) => ui.notifications.error(message));
  return h("button", { type: "button", click }, icon("fa-solid fa-share-nodes"), " ", t("TABLE.Share.label"));
}
