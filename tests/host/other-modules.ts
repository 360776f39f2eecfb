/** Tables at which other modules are active. They are our own small imitations, in `modules/`. */
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import type { Table } from "../../practice-table/drive.ts";

const folder = fileURLToPath(new URL("modules", import.meta.url));

/** Activates a module ahead of Scriptorium, and gives the way to join the table from then on. */
export function activate(table: Table, id: "item-piles" | "lib-wrapper"): (user: string) => Promise<Page> {
  const script = `${id}.js`;
  const manifest = { id, title: id, version: "1.0.0", esmodules: [script], socket: true };
  table.session.modules.unshift({ kind: "module", folder, manifest, model: {}, packs: [] });
  // The table's server is already running, and knows no route to this module's files.
  const serve = (page: Page) =>
    page.route(`**/modules/${id}/${script}`, (route) => route.fulfill({ path: `${folder}/${script}` }));
  return (user) => table.join(user, serve);
}
