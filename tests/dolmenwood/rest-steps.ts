import type { Locator } from "@playwright/test";

/** Clicks the bed on the Stats tab. The real one has no width, and only its overflowing picture takes the click. */
export async function clickRest(sheet: Locator): Promise<void> {
  await sheet.locator('nav [data-tab="stats"]').click();
  await sheet.locator('.active[data-tab="stats"] .long-rest-btn').waitFor({ state: "attached" });
  const point = await sheet.locator(".long-rest-btn").evaluate((bed) => {
    bed.scrollIntoView({ block: "nearest" });
    const { left, top, height } = bed.getBoundingClientRect();
    return { x: left + 8, y: top + height / 2 };
  });
  await sheet.page().mouse.click(point.x, point.y);
}
