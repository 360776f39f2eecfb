import {
  DAY,
  desk as deskIn,
  joinAsGm,
  openDesk,
  PELL,
  row,
  setToWork,
  TAM,
  withMagicians,
  YSOLDE,
} from "../desk/desk-steps.ts";
import { ODO } from "../dolmenwood/learning-steps.ts";
import { about, button, must } from "../play.ts";
import type { Scene } from "./scene.ts";

export const desk: Scene = {
  name: "desk",
  table: { world: "dolmenwood", edit: withMagicians([PELL, TAM, YSOLDE]) },
  async play(table, shoot) {
    const page = await joinAsGm(table);
    await setToWork(page, await table.join("Player"));
    const project = await about(page, YSOLDE, "api.view(actor).projects[0].project.id");
    await must(page, YSOLDE, { type: "agree", project, service: "a basket of eels" });
    for (const name of [ODO, TAM, YSOLDE]) await must(page, name, { type: "downtime", seconds: 10 * DAY });
    await openDesk(page);
    await shoot("desk", page.locator(".scriptorium-window", { has: deskIn(page) }));
    await button(row(page, YSOLDE), /^Study log/).click();
    const log = page.locator(".scriptorium-window", { has: page.locator(".scriptorium-log") });
    await log.getByRole("listitem").first().waitFor();
    await shoot("log", log);
  },
};
