/** Builds the table's page, its server and the sample systems into practice-table/build/. */
import { cp, readdir, rm } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { type BuildOptions, build } from "esbuild";

process.chdir(fileURLToPath(new URL(".", import.meta.url)));
await rm("build", { recursive: true, force: true });

// Foundry names hooks and sheets after their classes.
const shared: BuildOptions = {
  absWorkingDir: process.cwd(),
  bundle: true,
  format: "esm",
  keepNames: true,
  logLevel: "warning",
};

await build({
  ...shared,
  entryPoints: { table: "client/main.ts", styles: "styles/table.css" },
  outdir: "build/public",
  loader: { ".woff2": "file", ".woff": "file", ".ttf": "empty" },
});
await cp("assets", "build/public", { recursive: true });
await cp("lang", "build/public/lang", { recursive: true });

await build({
  ...shared,
  entryPoints: ["server/main.ts"],
  outfile: "build/server.mjs",
  platform: "node",
  packages: "external",
});

for (const entry of await readdir("systems", { withFileTypes: true })) {
  if (!entry.isDirectory()) continue;
  const folder = `systems/${entry.name}`;
  await cp(folder, `build/${folder}`, { recursive: true, filter: (path) => !path.endsWith(".ts") });
  await build({ ...shared, entryPoints: [`${folder}/src/main.ts`], outfile: `build/${folder}/main.mjs` });
}
