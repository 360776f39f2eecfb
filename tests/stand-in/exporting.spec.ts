import { readFile } from "node:fs/promises";
import { about, sidebarEntry } from "../play.ts";
import { expect, test } from "../table.ts";

const [WREN, ODILE] = ["Wren Ashdown", "Odile Varga"];

async function choose(page, name, entry) {
  await (await sidebarEntry(page, "Actors", name)).click({ button: "right" });
  await page.getByRole("menuitem", { name: entry }).click();
}

for (const generation of [12, 13]) {
  test(`on Foundry ${generation}, Import Data puts an exported actor in another's place`, async ({
    openTable,
  }) => {
    const page = await (await openTable({ world: "newera", generation, module: false })).join("Gamemaster");
    await about(page, WREN, `void await actor.setFlag("world", "travels", 1)`);
    await about(page, ODILE, `void await actor.setFlag("world", "stays", 1)`);
    const before = await about(page, ODILE, "actor.toObject()");

    const [download] = await Promise.all([page.waitForEvent("download"), choose(page, WREN, "Export Data")]);
    const file = JSON.parse(await readFile(await download.path(), "utf8"));
    expect(Object.keys(file).filter((key) => ["_id", "ownership", "sort"].includes(key))).toEqual([]);
    expect(generation < 13 ? file.flags.exportSource.system : file._stats.exportSource.systemId).toBe(
      "newera-sol366",
    );

    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      choose(page, ODILE, "Import Data"),
    ]);
    await chooser.setFiles(await download.path());
    const imported = () => page.evaluate((id) => game.actors.get(id).toObject(), before._id);
    await expect.poll(imported).toMatchObject({ name: WREN, ownership: before.ownership, items: file.items });
    expect((await imported()).flags.world).toEqual({ travels: 1 });
  });
}

test("an actor goes into a compendium and comes back as a new one", async ({ openTable }) => {
  const page = await (await openTable({ world: "newera", generation: 13, module: false })).join("Gamemaster");
  const { original, packed, copy } = await page.evaluate(async (name) => {
    const { CompendiumCollection } = foundry.documents.collections;
    const pack = await CompendiumCollection.createCompendium({ label: "Heroes", type: "Actor" });
    const original = game.actors.getName(name);
    const packed = await pack.importDocument(original);
    const copy = await game.actors.importFromCompendium(pack, packed.id);
    return { original: original.toObject(), packed: packed.uuid, copy: copy.toObject() };
  }, WREN);
  expect(copy._id).not.toBe(original._id);
  expect(copy).toMatchObject({
    system: original.system,
    items: original.items,
    _stats: { compendiumSource: packed },
  });
});
