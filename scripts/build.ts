/** Bundles the module's script and style sheet into the folder given as the argument. `cargo xtask dist` runs it. */

import { fileURLToPath } from "node:url";
import { build } from "esbuild";

await build({
  absWorkingDir: fileURLToPath(new URL("..", import.meta.url)),
  entryPoints: ["scripts/main.ts", "styles/scriptorium.css"],
  outbase: ".",
  outdir: process.argv[2] ?? "dist/scriptorium",
  bundle: true,
  format: "esm",
  target: "es2022",
  // The oldest browsers that Foundry 12 runs in predate CSS nesting.
  supported: { nesting: false },
  minify: true,
  // Foundry names an application's hooks after its class.
  keepNames: true,
  sourcemap: "linked",
  logLevel: "warning",
});
