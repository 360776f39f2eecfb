/** `cargo xtask bench`: measures each row, prints a table and writes target/bench.json. */
import { mkdir, writeFile } from "node:fs/promises";
import { measureModule } from "./module.ts";
import { measureServer } from "./server.ts";

const TARGETS: Record<string, ["≤" | "≥", number]> = {
  trips_to_card: ["≤", 2],
  trips_to_end: ["≤", 3],
  party_trips: ["≤", 4],
  books_trips: ["≤", 4],
  books_renders: ["≤", 4],
  meditate_kb: ["≤", 8],
  download_gzip_kb: ["≤", 400],
  ready_ms: ["≤", 80],
  action_us: ["≤", 1000],
  view_ms: ["≤", 6],
  plan_ms: ["≤", 20],
  search_ms: ["≤", 8],
  import_growth_10x: ["≤", 1.2],
  push_vs_couchdb: ["≥", 2],
  pull_vs_couchdb: ["≥", 4],
  write_vs_couchdb: ["≥", 3],
  idle_rss_mib: ["≤", 15],
  loaded_rss_mib: ["≤", 64],
  fanout_p99_ms: ["≤", 250],
  growth_10x: ["≤", 2],
};

const { SERVER_BIN = "target/release/scriptorium-server", COUCHDB_URL } = process.env;
const figures = { ...(await measureModule()), ...(await measureServer(SERVER_BIN, COUCHDB_URL)) };

const rows = Object.entries(figures).map(([key, figure]) => {
  const value = Number(figure.toPrecision(3));
  if (!TARGETS[key]) return [key, { value }];
  const [relation, bound] = TARGETS[key];
  return [
    key,
    { value, target: `${relation} ${bound}`, met: relation === "≤" ? figure <= bound : figure >= bound },
  ];
});
console.table(Object.fromEntries(rows));
if (!COUCHDB_URL) console.log("COUCHDB_URL is not set, so the ratios to CouchDB are left out.");
await mkdir("target", { recursive: true });
await writeFile("target/bench.json", `${JSON.stringify(figures, null, 2)}\n`);
