/** Bundles the module's scripts, WASM and style sheet into the folder given as the argument. `cargo xtask dist` runs it. */

import { fileURLToPath } from "node:url";
import { build } from "esbuild";

await build({
  absWorkingDir: fileURLToPath(new URL("..", import.meta.url)),
  entryPoints: [
    { in: "scripts/main.ts", out: "scripts/main" },
    { in: "styles/scriptorium.css", out: "styles/scriptorium" },
  ],
  // With a hash in its name, no cache can pair a WASM file with the scripts of another release.
  loader: { ".wasm": "file" },
  assetNames: "scripts/[name]-[hash]",
  outdir: process.argv[2] ?? "dist/scriptorium",
  bundle: true,
  format: "esm",
  // What only a GM uses is imported on demand. The chunks lie beside the WASM, which they find from their own address.
  splitting: true,
  chunkNames: "scripts/[name]-[hash]",
  target: "es2022",
  // The oldest browsers that Foundry 12 runs in predate CSS nesting.
  supported: { nesting: false },
  minify: true,
  sourcemap: "linked",
  logLevel: "warning",
});
