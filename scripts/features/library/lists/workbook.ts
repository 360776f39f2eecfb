/** An xlsx workbook. Every sheet is read, and one named "Rank 2" gives its spells that rank. */

import { unzipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import type { ListRow, Vocabulary } from "./list";
import { rowsOfTable } from "./tables";

/** What its parts come to once they are unpacked, found without unpacking them. */
export function unpackedSize(bytes: Uint8Array): number {
  let size = 0;
  const filter = ({ originalSize }: { originalSize: number }) => {
    size += originalSize;
    return false;
  };
  unzipSync(bytes, { filter });
  return size;
}

export async function readSheets(bytes: Uint8Array<ArrayBuffer>, vocabulary: Vocabulary): Promise<ListRow[]> {
  const sheets = (await readWorkbook(new Blob([bytes]))).map(({ sheet, data }) => {
    const table = data.map((cells) => cells.map((cell) => String(cell ?? "").replace(/\r\n?/g, "\n")));
    return rowsOfTable(table, vocabulary, vocabulary.sectionLevel(sheet));
  });
  // Beside sheets of spells, one with no column of names holds something else.
  const named = sheets.filter((rows) =>
    [...(rows[0]?.cells.keys() ?? [])].some((heading) => vocabulary.meaningOf(heading) === "name"),
  );
  return (named.length > 0 ? named : sheets).flat();
}
