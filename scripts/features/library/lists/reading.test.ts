import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { numberIn } from "../../../base/text";
import { LIST_LIMITS } from "./limits";
import { Vocabulary } from "./list";
import { spellsOfList, usualMatching } from "./matching";
import { readBytes, sizeFault } from "./reading";

const text = (name, ...headings) => ({
  name,
  headings,
  show: () => "",
  parse: (value) => ({ [name]: value }),
});
const rank = (value) =>
  [numberIn(value)].map((level) => (level >= 1 && level <= 6 ? { level } : undefined))[0];
const FIELDS = [
  { ...text("level", "Rank", "Level"), parse: rank, wanted: "1 to 6" },
  text("range", "Range"),
  text("duration", "Duration"),
];
const VOCABULARY = new Vocabulary([
  text("name", "Name", "Spell"),
  ...FIELDS,
  text("description", "Description", "Effect"),
  text("tags", "Tags"),
]);

async function read(content, name = "") {
  const reading = await readBytes(new Uint8Array(Buffer.from(content)), VOCABULARY, name);
  if (reading.type !== "list") return reading;
  const { spells, misfits } = spellsOfList(
    reading.rows,
    usualMatching(reading.rows, VOCABULARY),
    VOCABULARY,
    FIELDS,
  );
  return {
    spells: spells.map(({ name, changes, description }) => ({ name, ...changes, description })),
    misfits,
    unclosed: reading.unclosed,
  };
}

const SPELLS = [
  {
    name: "Wren's Purée",
    level: 1,
    range: "10’",
    duration: "1 Turn",
    description: "<p>Soup thickens; nobody stirs, or &lt; 2 do.</p>",
  },
  {
    name: "Tin Echo",
    level: 2,
    range: "Touch",
    duration: "Instant",
    description: "<p>A pan repeats one word.</p><p>It dents.</p>",
  },
];
const CSV = `Our spells;;;;\nSpell;Level ;Range;Duration;Effect;Seen at\nWren's Purée;first;10’;1 Turn;"Soup thickens; nobody stirs, or < 2 do.";Inn\n;;;;\nTin Echo;Rank II;Touch;Instant;"A pan repeats one word.\nIt dents."\n`;
const ROWS = [
  ["Name", "Rank", "Range", "Duration", "Description"],
  ["Wren's Purée", "1st", "10’", "1 Turn", "Soup thickens; nobody stirs, or < 2 do."],
  ["Tin Echo", "2.0", "Touch", "Instant", "A pan repeats one word.<br>It dents."],
];

function workbook(rows) {
  const cell = (value, at, row) =>
    `<c r="${"ABCDE"[at]}${row + 1}" t="inlineStr"><is><t>${value.replaceAll("<", "&lt;")}</t></is></c>`;
  const relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const sheet = rows.map(
    (cells, row) => `<row r="${row + 1}">${cells.map((value, at) => cell(value, at, row)).join("")}</row>`,
  );
  return zipSync({
    "xl/workbook.xml": strToU8(
      `<workbook xmlns:r="${relations}"><sheets><sheet name="All" sheetId="1" r:id="one"/></sheets></workbook>`,
    ),
    "xl/_rels/workbook.xml.rels": strToU8(
      `<Relationships><Relationship Id="one" Type="${relations}/worksheet" Target="worksheets/one.xml"/></Relationships>`,
    ),
    "xl/worksheets/one.xml": strToU8(`<worksheet><sheetData>${sheet.join("")}</sheetData></worksheet>`),
  });
}

test.each([
  ["CSV with a title, semicolons and an empty row", CSV],
  ["CSV with a byte order mark and Windows line ends", `\ufeff${CSV.replaceAll("\n", "\r\n")}`],
  ["CSV in the code page of Excel on Windows", Buffer.from(CSV.replace("’", "\x92"), "latin1")],
  [
    "Excel's Unicode text",
    Buffer.from(`\ufeff${ROWS.map((cells) => cells.join("\t")).join("\r\n")}`, "utf16le"),
  ],
  ["a workbook", workbook(ROWS)],
  [
    "cells with sections, repeated headings and a spell on two rows",
    "Rank 1\nName\tRange\tDuration\tEffect\nWren's Purée\t10’\t1 Turn\tSoup thickens; nobody stirs, or < 2 do.\n2nd-level spells\nName\tDuration\tRange\tEffect\nTin Echo\tInstant\tTouch\tA pan repeats one word.\n\t\t\tIt dents.",
  ],
  [
    "Markdown",
    "# Ours\nAn introduction.\n## Rank 1\n| Spell | Range | Duration | Description |\n|---|---|---|---|\n| **Wren's Purée** | 10’ | 1 Turn | Soup thickens; nobody stirs, or < 2 do. |\n## Rank 2\n### Tin Echo\n- **Range:** Touch\n- Duration: Instant\n\nA pan repeats\none word.\n\nIt dents.",
  ],
  [
    "text from a PDF",
    "Rank 1 Spells\nWren's Purée\nDuration: 1 Turn Range: 10’\nSoup thick-\nens; nobody stirs, or\n41\n< 2 do.\nTin Echo\nRank 2\nRange: Touch\nDuration: Instant\nA pan repeats one word.\n\nIt dents.",
  ],
  [
    "JSON",
    JSON.stringify({
      spells: ROWS.slice(1).map((cells) =>
        Object.fromEntries(cells.map((cell, at) => [ROWS[0][at].toLowerCase(), cell])),
      ),
    }),
  ],
])("%s gives the same spells", async (_, content) => {
  expect(await read(content)).toEqual({ spells: SPELLS, misfits: [] });
});

test("a row that does not fit is named with its reason, and the rest are read", async () => {
  const { spells, misfits, unclosed } = await read(
    'Name,Rank,Range\nA,7,\nB,,\n,2,\nC,1 or 2,\nD,1,Near\nD,1,Far\nE,1,"open\nF,1,',
    "list.csv",
  );
  expect(spells.map(({ name }) => name)).toEqual(["D"]);
  expect(misfits.map(({ at, code }) => `${at} ${code}`)).toEqual([
    "2 bad-value",
    "3 no-level",
    "4 no-name",
    "5 bad-value",
    "7 disagrees",
  ]);
  expect(unclosed).toBe(8);
});

test("a pack's later lines replace and delete its earlier ones", async () => {
  const lines = [
    { _id: "a", name: "Old", type: "Spell" },
    { _id: "b", name: "Gone", type: "Spell" },
    { _id: "a", name: "New", type: "Spell" },
    { _id: "b", $$deleted: true },
  ];
  const { json } = await read(lines.map((line) => JSON.stringify(line)).join("\n"), "spells.db");
  expect(json).toEqual([lines[2]]);
});

test("what is past a limit, or is no text, is refused", async () => {
  expect(sizeFault({ name: "list.csv", size: LIST_LIMITS.megabytes * 2 ** 20 + 1 })).toMatchObject({
    code: "file-too-large",
  });
  expect(await read(`Name,Rank\n${"A,1\n".repeat(LIST_LIMITS.rows + 1)}`)).toMatchObject({
    code: "too-many-rows",
  });
  expect(await read("%PDF-1.7")).toMatchObject({ code: "file-not-text" });
  expect(await read(zipSync({ "a.txt": strToU8("a") }))).toMatchObject({ code: "file-not-text" });
});
