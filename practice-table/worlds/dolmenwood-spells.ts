/** The Dolmenwood world's invented spells. A character's copy has the same id as the world's. */

function spell(_id: string, name: string, rank: number, range: string, duration: string, text: string) {
  const system = { rank, range, duration, description: `<p>${text}</p>` };
  return { _id, name, type: "Spell", img: "icons/svg/book.svg", system };
}

// biome-ignore format: a table
export const SPELLS = {
  mothLantern: spell("spellMothLamp001", "Moth Lantern", 1, "30′", "6 Turns", "Pale moths gather and give a dim light."),
  barkWard: spell("spellBarkWard001", "Bark Ward", 1, "Touch", "6 Turns", "Birch bark grows over the subject, who gains +2 to Armour Class."),
  dryBoots: spell("spellDryBoots001", "Dry Boots", 1, "The caster", "1 day", "Puddles shuffle out of the caster's way."),
  kettleWhisper: spell("spellKettle00001", "Kettle Whisper", 1, "1 mile", "1 Turn", "A kettle that the caster has drunk from whistles a message of ten words."),
  acornVolley: spell("spellAcorn000001", "Acorn Volley", 1, "60′", "Instant", "A fistful of acorns stings one foe for 1d4 damage."),
  brambleLatch: spell("spellBramble0002", "Bramble Latch", 2, "Touch", "1 Turn per Level", "Thorns knit a door shut."),
  heronsPatience: spell("spellHeron000002", "Heron's Patience", 2, "Touch", "3 Turns", "The subject waits for the right moment, and gains +1 to Attack."),
  borrowedShadow: spell("spellShadow00002", "Borrowed Shadow", 2, "30′", "1 hour", "The caster swaps shadows with someone in sight."),
  rookParliament: spell("spellRooks000003", "Rook Parliament", 3, "120′", "2 Turns", "Rooks assemble, debate one question, and vote on the answer."),
  peatSlumber: spell("spellPeat0000003", "Peat Slumber", 3, "Touch", "1 week", "A willing subject sinks into the ground and needs neither food nor air."),
  wanderingStile: spell("spellStile000003", "Wandering Stile", 3, "10′", "1 Turn", "A stile walks up and leans itself against any wall."),
  millpondMirror: spell("spellMillpond004", "Millpond Mirror", 4, "10′", "1 Turn", "Still water shows what it reflected a year ago today."),
  winterInAJar: spell("spellWinterJar05", "Winter in a Jar", 5, "Touch", "Until opened", "The day's weather is stoppered in a jar."),
  theLongWayRound: spell("spellLongWay0006", "The Long Way Round", 6, "1 mile", "1 month", "Every path to the chosen place takes seven times as long."),
};

export const HOLY_SPELL = {
  ...spell(
    "holyLoaf00000001",
    "Lasting Loaf",
    1,
    "Touch",
    "1 day",
    "One loaf stays warm until it is shared.",
  ),
  type: "HolySpell",
};
