// wasm-bindgen ends each import's name with a hash, in both the wasm and its script. Hashes do not
// compress, so this numbers the imports instead, with as many digits: nothing in the wasm moves.
import { readFile, writeFile } from "node:fs/promises";

const IMPORT = /(__wbg_\w+?_)([0-9a-f]{16})/g;

/** @type {Map<string, string[]>} The hashes that each name has been seen with. */
const overloads = new Map();

/**
 * @param {string} _whole
 * @param {string} name
 * @param {string} hash
 */
function numbered(_whole, name, hash) {
  const hashes = overloads.get(name) ?? [];
  if (!hashes.includes(hash)) overloads.set(name, [...hashes, hash]);
  return name + String(overloads.get(name)?.indexOf(hash)).padStart(hash.length, "0");
}

for (const file of process.argv.slice(2)) {
  const bytes = await readFile(file, "latin1");
  await writeFile(file, bytes.replace(IMPORT, numbered), "latin1");
}
