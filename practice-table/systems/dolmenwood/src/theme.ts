import { SYSTEM_ID } from "./config.ts";

function applyTheme(): void {
  const chosen = String(game.settings.get(SYSTEM_ID, "colorTheme"));
  const automatic = document.body.classList.contains("theme-light") ? "silverdagger" : "coldironaxe";
  document.documentElement.dataset.dolmenTheme = chosen === "auto" ? automatic : chosen;
}

export function registerThemes(): void {
  game.settings.register(SYSTEM_ID, "colorTheme", {
    name: "Colour theme",
    scope: "client",
    config: true,
    type: String,
    default: "auto",
    choices: { auto: "Follow the interface", silverdagger: "Light", coldironaxe: "Dark" },
    onChange: applyTheme,
  });
  new MutationObserver(applyTheme).observe(document.body, { attributeFilter: ["class"] });
  applyTheme();
}
