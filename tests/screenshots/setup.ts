import { chooseTypes, givePath } from "../other-systems/steps.ts";
import { dialog } from "../play.ts";
import type { Scene } from "./scene.ts";

export const setup: Scene = {
  name: "setup",
  table: { world: "homebrew" },
  async play(table, shoot) {
    const gm = await table.join("Gamemaster");
    await chooseTypes(gm, "dolmenwood");
    await dialog(gm).getByText("Paths on a character").click();
    await givePath(gm, "Intelligence modifier", "system.abilities.wits.mod", "+3");
    await givePath(gm, "Level", "system.levle", /nothing at/);
    await shoot("setup", gm.locator(".scriptorium-window"));
  },
};
