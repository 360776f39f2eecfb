/** Bundles the module's scripts, WASM and style sheet into the folder given as the argument. `cargo xtask dist` runs it. */

import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const PARTS = ["newera", "dolmenwood", "library"];

await build({
  absWorkingDir: fileURLToPath(new URL("..", import.meta.url)),
  entryPoints: [
    { in: "scripts/main.ts", out: "scripts/main" },
    { in: "styles/scriptorium.css", out: "styles/scriptorium" },
    ...PARTS.map((part) => ({ in: `scripts/generated/${part}.wasm`, out: `scripts/${part}` })),
  ],
  loader: { ".wasm": "copy" },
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
