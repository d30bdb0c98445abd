// Makes one bundle smaller. A bundle works without this, as it must for `cargo install`.
import { execFileSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { minify } from "terser";

const folder = process.argv[2];
if (folder === undefined) throw new Error("Usage: node scripts/shrink.mjs FOLDER");
const [script, wasm] = [join(folder, "tablegame.js"), join(folder, "tablegame.wasm")];

const { code } = await minify(await readFile(script, "utf8"), { module: true });
if (code === undefined) throw new Error(`${script} could not be minified`);
await writeFile(script, code);

const wasmOpt = fileURLToPath(new URL("../node_modules/binaryen/bin/wasm-opt", import.meta.url));
// Leptos makes many near-copies of each function. Kept whole and side by side, they compress
// about a tenth smaller than when they are inlined or merged.
const flags = [
  "-Oz",
  "--enable-bulk-memory",
  "--enable-nontrapping-float-to-int",
  "--one-caller-inline-max-function-size=30",
  "--skip-pass=merge-similar-functions",
  "--reorder-functions-by-name",
  "--strip-producers",
];
execFileSync(process.execPath, [wasmOpt, wasm, "-o", wasm, ...flags], { stdio: "inherit" });
