import { h, icon } from "../apps/dom";
import { t } from "../apps/localize";
import { game } from "../core/game";
import { Hooks } from "../core/hooks";

import { shareButton } from "./sharing";

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const CLOCK_STEPS = { back: -HOUR, minutes: 10 * MINUTE, hour: HOUR, day: DAY };
const THEME_KEY = "practice-table.theme";

function clock(): HTMLElement {
  const face = h("output", { "aria-label": t("TABLE.Clock.label") });
  const show = () => {
    const { worldTime } = game.time;
    const time = new Date(worldTime * 1000).toISOString().slice(11, 16);
    face.value = t("TABLE.Clock.face", { day: Math.floor(worldTime / DAY) + 1, time });
  };
  show();
  Hooks.on("updateWorldTime", show);
  const steps = Object.entries(game.user.isGM ? CLOCK_STEPS : {}).map(([name, seconds]) =>
    h("button", { type: "button", click: () => game.time.advance(seconds) }, t(`TABLE.Clock.${name}`)),
  );
  return h("div", { id: "clock" }, icon("fa-regular fa-clock"), face, ...steps);
}

/** A select that leads to another address. */
function switcher(label: string, places: { name: string; url: string; current: boolean }[]): HTMLElement {
  const options = places.map(({ name, url, current }) =>
    h("option", { value: url, selected: current }, name),
  );
  const select: HTMLSelectElement = h("select", { change: () => location.assign(select.value) }, ...options);
  return h("label", {}, t(label), select);
}

function themeSwitch(): HTMLElement {
  const { classList } = document.body;
  const apply = (light: boolean) => {
    classList.toggle("table-light", light);
    // Generation 12 has no themes: its V2 windows are always dark.
    if (game.release.generation >= 13) classList.toggle("theme-light", light);
    if (game.release.generation >= 13) classList.toggle("theme-dark", !light);
    button.ariaPressed = String(light);
    localStorage.setItem(THEME_KEY, light ? "light" : "dark");
  };
  const click = () => apply(!classList.contains("table-light"));
  const button = h(
    "button",
    { type: "button", "aria-label": t("TABLE.LightTheme"), click },
    icon("fa-solid fa-circle-half-stroke"),
  );
  apply(localStorage.getItem(THEME_KEY) === "light");
  return button;
}

export function toolbar(): HTMLElement {
  const users = game.users.map(({ name, isSelf }) => ({
    name,
    url: `?user=${encodeURIComponent(name)}`,
    current: isSelf,
  }));
  const worlds = game.data.worlds.map(({ id, title, url }) => ({
    name: title,
    url,
    current: id === game.world.id,
  }));
  return h(
    "header",
    { id: "toolbar" },
    h("h1", {}, icon("fa-solid fa-feather-pointed"), h("span", { class: "world-title" }, game.world.title)),
    clock(),
    h("div", { id: "combat-status" }),
    game.user.isGM && shareButton(),
    worlds.length > 1 && switcher("TABLE.World", worlds),
    switcher("TABLE.PlayAs", users),
    themeSwitch(),
  );
}
