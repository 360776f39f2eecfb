/** What the GM does to run a fight. Each step takes the GM's page, and returns once that page has seen the result. */
import { expect, type Locator, type Page } from "@playwright/test";
import { rig } from "../../practice-table/drive.ts";

/** The face of each side's d6. The party is every friendly token. */
export type Faces = { party: number; foes: number };

const SIDE_OF = `(({ token }) => token.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY ? "party" : "foes")`;
const CLEARED = `game.combat.turns.every(({ declaration, initiative }) =>
  !declaration && (initiative === null || game.settings.get("dolmenwood", "rerollInitiative") !== "reset"))`;

/** The combat tracker, after opening its tab. Any user has one. */
export async function tracker(page: Page): Promise<Locator> {
  await page.getByRole("tab", { name: "Combat", exact: true }).click();
  return page.locator("#combat");
}

/** Puts the named tokens in a fight. It waits at round 0, where the first declarations are made. */
export async function beginFight(gm: Page, names: string[]): Promise<void> {
  const tokens = `${JSON.stringify(names)}.map((name) => game.scenes.current.tokens.getName(name))`;
  await gm.evaluate(`TokenDocument.createCombatants(${tokens}).then(() => null)`);
}

/** Rolls for the sides that are given. Once all have rolled, a fight at round 0 moves to round 1. */
export async function rollInitiative(gm: Page, faces: Partial<Faces>, { start = true } = {}): Promise<void> {
  for (const [side, face] of Object.entries(faces)) {
    await rig(gm, [face], 6);
    const member = `game.combat.combatants.find((combatant) => ${SIDE_OF}(combatant) === "${side}")`;
    await gm.evaluate(`game.combat.rollInitiative([${member}.id]).then(() => null)`);
  }
  const ready = "!game.combat.started && game.combat.turns.every(({ initiative }) => initiative !== null)";
  if (start && (await gm.evaluate(ready))) await advance(gm, "startCombat");
}

export function nextTurn(gm: Page): Promise<void> {
  return advance(gm, "nextTurn");
}

/** Give `rerolled` when the system's setting is to reroll: they are the faces of that roll. */
export async function nextRound(gm: Page, rerolled?: Faces): Promise<void> {
  if (!rerolled) return advance(gm, "nextRound");
  const sides = await gm.evaluate<(keyof Faces)[]>(`[...new Set(game.combat.combatants.map(${SIDE_OF}))]`);
  await rig(
    gm,
    sides.map((side) => rerolled[side]),
    6,
  );
  await advance(gm, "nextRound");
  const face = `(combatant) => combatant.initiative === ${JSON.stringify(rerolled)}[${SIDE_OF}(combatant)]`;
  await gm.waitForFunction(`game.combat.turn === 0 && game.combat.turns.every(${face})`);
}

export async function endFight(gm: Page): Promise<void> {
  await (await tracker(gm)).locator('[data-action="endCombat"]').click();
  await gm.getByRole("dialog", { name: "End Combat" }).getByRole("button", { name: "Yes" }).click();
  await gm.waitForFunction("game.combat === null");
}

/** The round, and the name of whoever is acting. */
export function moment(page: Page): Promise<{ round: number; acting: string | null }> {
  return page.evaluate("({ round: game.combat.round, acting: game.combat.combatant?.name ?? null })");
}

async function advance(gm: Page, action: string): Promise<void> {
  const position = () => gm.evaluate<number[]>("[game.combat.round, game.combat.turn]");
  const before = await position();
  await (await tracker(gm)).locator(`.combat-control[data-action="${action}"]`).click();
  await expect.poll(position).not.toEqual(before);
  // Newer versions of the system clear the last round away only after the next has begun.
  if (before[0] && (await position())[0] !== before[0]) await gm.waitForFunction(CLEARED);
}
