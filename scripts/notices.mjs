// Prints the licences of everything inside the binary for a target: the crates, and the typeface.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";

/** @typedef {{ name: string, version: string, license: string | null, source: string | null,
 *   manifest_path: string, authors: string[] }} Crate */

/** @param {string[]} args */
const cargo = (...args) => execFileSync("cargo", args, { encoding: "utf8", maxBuffer: 1 << 28 });

/**
 * @param {string} root a package of this workspace
 * @param {string} target
 * @returns {string[]} "name vVERSION" for each crate that is linked into it
 */
function linkedInto(root, target) {
  const flags = ["--locked", "--edges=normal,no-proc-macro", "--prefix=none"];
  const lines = cargo("tree", ...flags, "--package", root, "--target", target).split("\n");
  return lines.map((line) => line.split(" ", 2).join(" "));
}

/** @param {Crate} crate */
function licenceTexts(crate) {
  const folder = dirname(crate.manifest_path);
  const paths = readdirSync(folder)
    .filter((name) => /^(licen[cs]e|copying|notice)/i.test(name))
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());
  if (paths.length > 0) return paths.map((path) => readFileSync(path, "utf8").trim());
  const authors = crate.authors.join(", ") || `the authors of ${crate.name}`;
  return [`Copyright ${authors}. Licensed under ${crate.license ?? "its own terms"}.`];
}

const linked = new Set([
  ...linkedInto("tablegame", process.argv[2] ?? ""),
  ...linkedInto("app", "wasm32-unknown-unknown"),
]);
/** @type {unknown} */
const metadata = JSON.parse(cargo("metadata", "--locked", "--format-version=1"));
const { packages } = /** @type {{ packages: Crate[] }} */ (metadata);

/** Each distinct text, with everything that it covers. */
const notices = new Map([[readFileSync("public/fonts/OFL.txt", "utf8"), ["The Jua typeface"]]]);
for (const crate of packages) {
  const label = `${crate.name} v${crate.version}`;
  if (!crate.source || !linked.has(label)) continue;
  for (const text of licenceTexts(crate)) notices.set(text, [...(notices.get(text) ?? []), label]);
}

console.log("TableGame contains the following. SQLite, also inside, is in the public domain.");
for (const [text, covered] of notices) {
  console.log(`\n${"=".repeat(80)}\n${covered.join("\n")}\n${"-".repeat(80)}\n${text}`);
}
