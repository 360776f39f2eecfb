/** Bundles the module's scripts, WASM and style sheet into the folder given as the argument. `cargo xtask dist` runs it. */

import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";
import { build, type Plugin } from "rolldown";

const root = fileURLToPath(new URL("..", import.meta.url));
const folder = resolve(root, process.argv[2] ?? "dist/scriptorium");

/** Importing a WASM file gives its address. With a hash in its name, no cache can pair it with another release's scripts. */
const wasmFiles: Plugin = {
  name: "wasm-files",
  load(id) {
    if (!id.endsWith(".wasm")) return null;
    const file = this.emitFile({ type: "asset", name: basename(id), source: readFileSync(id) });
    return `export default ${JSON.stringify(`./${this.getFileName(file)}`)};`;
  },
};

// Rolldown keeps all that start-up needs in one file, however many parts are imported on demand. esbuild makes twenty.
await build({
  cwd: root,
  input: "scripts/app/main.ts",
  platform: "browser",
  plugins: [wasmFiles],
  preserveEntrySignatures: false,
  transform: { target: "es2022" },
  output: {
    // The parts lie beside the WASM, which they find from their own address.
    dir: `${folder}/scripts`,
    chunkFileNames: "[name]-[hash].js",
    assetFileNames: "[name]-[hash][extname]",
    // No part may import main.js, which would run a second time if Foundry had loaded it from another address.
    codeSplitting: {
      groups: [{ name: "start-up", tags: ["$initial"], test: (id) => !id.endsWith("main.ts") }],
    },
    minify: true,
    sourcemap: true,
  },
});

await esbuild.build({
  absWorkingDir: root,
  entryPoints: ["styles/scriptorium.css"],
  outdir: `${folder}/styles`,
  bundle: true,
  // The oldest browsers that Foundry 12 runs in predate CSS nesting.
  supported: { nesting: false },
  minify: true,
  sourcemap: "linked",
  logLevel: "warning",
});
