/** Scripts and books whose every secret holds the word Zqx. */

/** Runs in the GM's page, and gives the data of the items. */
export const PLANT = {
  async newera({ scriptData }) {
    const script = (name, secretLevel, edits) => {
      const system = {
        level: 1,
        rarity: 1,
        school: "PY",
        castType: "C",
        secretLevel,
        description: "<p>Zqx words</p>",
      };
      const data = scriptData(new Item.implementation({ name, type: "Spell", system }));
      // No roll can learn it, which would put its name on the sheet.
      const flag = JSON.stringify({ ...JSON.parse(data.flags.scriptorium.script), difficulty: 99, ...edits });
      return foundry.utils.mergeObject(data, {
        name: edits ? "A scrap" : data.name,
        "flags.scriptorium.script": flag,
      });
    };
    return [
      script("Zqx Smudge", 0, { legible: false }),
      ...[1, 2, 3, 4].map((level) => script(`Zqx Secret ${level}`, level)),
    ];
  },
  async dolmenwood({ bookData }, character) {
    for (const spell of character.itemTypes.Spell)
      await spell.update({ "system.description": '<p>Plain</p><section class="secret">Zqx block</section>' });
    const book = (language, edit) => {
      const spells = [
        new Item.implementation({ name: `Zqx ${language} Page`, type: "Spell", system: { rank: 1 } }),
      ];
      const data = bookData({ language, spells });
      const written = JSON.parse(data.flags.scriptorium.book);
      edit?.(written);
      data.flags.scriptorium.book = JSON.stringify(written);
      return data;
    };
    return [
      book("Wyrm"),
      book("Woldish", (written) => Object.assign(written, { writing: "cipher" })),
      book("Caprice", ({ pages }) => Object.assign(pages[0], { ciphered: true })),
    ];
  },
};
