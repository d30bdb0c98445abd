// Empties Leptos's `hydrate_async` functions in a wasm file, so that wasm-opt can drop what they use.
// Islands hydrate synchronously and never call them, but every type-erased view holds a pointer
// to its own copy, which the linker must keep. They are a tenth of the file.
import { readFile, writeFile } from "node:fs/promises";
import binaryen from "binaryen";

// Only those pointers' targets. Their helpers and destructors may be shared with live code, since
// the compiler merges functions that are alike.
const UNUSED = /^(?!.*drop_in_place).*into_any::hydrate_async/;

const file = process.argv[2];
if (file === undefined) throw new Error("Usage: node scripts/snip.mjs FILE.wasm");

// The package's types declare these on a module, but they are on the library itself.
const functions = /** @type {binaryen.Module} */ (/** @type {unknown} */ (binaryen)).Function;

// Keeps the names, by which wasm-opt sorts the functions.
binaryen.setDebugInfo(true);
const wasm = binaryen.readBinary(await readFile(file));
let snipped = 0;
for (let index = 0; index < wasm.getNumFunctions(); index++) {
  const func = wasm.getFunctionByIndex(index);
  const { name, body } = binaryen.getFunctionInfo(func);
  const isImported = body === 0;
  if (UNUSED.test(name) && !isImported) {
    functions.setBody(func, wasm.unreachable());
    snipped++;
  }
}
if (snipped === 0)
  throw new Error(`Nothing in ${file} matches ${String(UNUSED)}. Has Leptos changed?`);
await writeFile(file, wasm.emitBinary());
