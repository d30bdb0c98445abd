// Makes one bundle smaller. A bundle works without this, as it must for `cargo install`.
// docs/performance.md says what each step saves.
import { execFileSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import binaryen from "binaryen";
import { minify } from "terser";

const WASM_OPT = fileURLToPath(new URL("../node_modules/binaryen/bin/wasm-opt", import.meta.url));

/** @typedef {{ func: binaryen.FunctionRef } & binaryen.FunctionInfo} Defined */

/**
 * @param {binaryen.Module} bundle
 * @returns {Defined[]} its own functions, without those that it imports
 */
function functionsOf(bundle) {
  const all = Array.from({ length: bundle.getNumFunctions() }, (_, index) => {
    const func = bundle.getFunctionByIndex(index);
    return { func, ...binaryen.getFunctionInfo(func) };
  });
  return all.filter(({ body }) => body !== 0);
}

/**
 * Islands hydrate synchronously, but every type-erased view holds a pointer to its own copy of
 * Leptos's `hydrate_async`, which even link-time optimisation must keep. This empties those copies.
 * If a new Leptos or Rust renames them, nothing breaks, and the download only grows.
 * @param {binaryen.Module} bundle
 */
function emptyUnusedHydration(bundle) {
  // Not their helpers and destructors, which may be shared with live code.
  const neverCalled = /^<.* as tachys::view::any_view::IntoAny>::into_any::hydrate_async/;
  // The package's types declare these on a module, but they are on the library itself.
  const functions = /** @type {binaryen.Module} */ (/** @type {unknown} */ (binaryen)).Function;
  for (const { func, name } of functionsOf(bundle)) {
    if (neverCalled.test(name)) functions.setBody(func, bundle.unreachable());
  }
}

/**
 * Leptos makes many near-copies of each function, which compress best side by side.
 * @param {binaryen.Module} bundle
 */
function sortFunctionsByCode(bundle) {
  // Symbols' hashes and addresses are what differs between copies.
  const differences = /::h[0-9a-f]{16}[^\s"]*|\d{4,}|\s+/g;
  const keyed = functionsOf(bundle).map((info) => {
    const code = binaryen.emitText(info.body).replace(differences, "");
    return { ...info, key: [binaryen.expandType(info.params), info.results, code].join(" ") };
  });
  keyed.sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key));
  for (const { name, params, results, vars, body } of keyed) {
    bundle.removeFunction(name);
    bundle.addFunction(name, params, results, vars, body);
  }
}

/**
 * Runs wasm-opt, which also shortens the names that the wasm shares with its script.
 * @param {string} wasm
 * @returns {Map<string, string>} each old name, with its new one
 */
function optimise(wasm) {
  const flags = [
    "-Oz",
    "--enable-bulk-memory",
    "--enable-nontrapping-float-to-int",
    // Near-copies compress about a tenth smaller when they are neither inlined nor merged.
    "--one-caller-inline-max-function-size=30",
    "--skip-pass=merge-similar-functions",
    // Rust's stack is first in memory and grows down, so only an overflow reaches the first KB.
    "--low-memory-unused",
    "--minify-imports-and-exports-and-modules",
    "--strip-producers",
    "--strip-target-features",
  ];
  /** @type {unknown} */
  const report = JSON.parse(
    execFileSync(process.execPath, [WASM_OPT, wasm, "-o", wasm, ...flags], { encoding: "utf8" }),
  );
  const { imports, exports } =
    /** @type {{ imports: [string, string, string][], exports: [string, string][] }} */ (report);
  const renamed = new Map(exports);
  // The report leaves out that every import then comes from a module called "a".
  for (const [from, name, short] of imports) renamed.set(from, "a").set(name, short);
  return renamed;
}

/**
 * @param {string} script
 * @param {Map<string, string>} renamed
 */
async function minifyScript(script, renamed) {
  // Terser gives a property the name that its cache has for it.
  const props = Object.fromEntries([...renamed].map(([name, short]) => [`$${name}`, short]));
  const regex = new RegExp(`^(${[...renamed.keys()].join("|")})$`);
  const { code } = await minify(await readFile(script, "utf8"), {
    module: true,
    mangle: { properties: { regex, builtins: true } },
    nameCache: { props: { props } },
  });
  if (code === undefined) throw new Error(`${script} could not be minified`);
  await writeFile(script, code);
}

const folder = process.argv[2];
if (folder === undefined) throw new Error("Usage: node scripts/shrink.mjs FOLDER");
const wasm = join(folder, "tablegame.wasm");
binaryen.setDebugInfo(true);
const bundle = binaryen.readBinary(await readFile(wasm));
emptyUnusedHydration(bundle);
sortFunctionsByCode(bundle);
await writeFile(wasm, bundle.emitBinary());
await minifyScript(join(folder, "tablegame.js"), optimise(wasm));
