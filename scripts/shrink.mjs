// Makes one bundle smaller. A bundle works without this, as it must for `cargo install`.
import { execFileSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import binaryen from "binaryen";
import { minify } from "terser";

const folder = process.argv[2];
if (folder === undefined) throw new Error("Usage: node scripts/shrink.mjs FOLDER");
const [script, wasm] = [join(folder, "tablegame.js"), join(folder, "tablegame.wasm")];

const { code } = await minify(await readFile(script, "utf8"), { module: true });
if (code === undefined) throw new Error(`${script} could not be minified`);
await writeFile(script, code);

// Islands hydrate synchronously, but every type-erased view holds a pointer to its own copy of
// Leptos's `hydrate_async`, which even link-time optimisation must keep. Emptying those copies
// saves 4%. Their helpers and destructors may be shared with live code, so they are not matched.
// If a new Leptos or Rust renames them, nothing breaks and the download test shows the growth.
const NEVER_CALLED = /^<.* as tachys::view::any_view::IntoAny>::into_any::hydrate_async/;
// The package's types declare these on a module, but they are on the library itself.
const functions = /** @type {binaryen.Module} */ (/** @type {unknown} */ (binaryen)).Function;
binaryen.setDebugInfo(true);
const bundle = binaryen.readBinary(await readFile(wasm));
const unused = Array.from({ length: bundle.getNumFunctions() }, (_, index) =>
  bundle.getFunctionByIndex(index),
).filter((func) => NEVER_CALLED.test(binaryen.getFunctionInfo(func).name));
for (const func of unused) functions.setBody(func, bundle.unreachable());
await writeFile(wasm, bundle.emitBinary());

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
