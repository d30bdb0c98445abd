// Cuts the Jua typeface into slices, so that a page loads only the letters that it shows.
// Run `npm run fonts` after changing Korean text. Until then new syllables still display, from
// the larger slices that are meant for players' names.
import { copyFile, mkdir, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import subsetFont from "subset-font";

const PACKAGE = "node_modules/@fontsource/jua";
const OUT = "public/fonts";
const FIRST_SYLLABLE = 0xac00;
/** Hangul is ordered by initial consonant: 19 blocks of 588 syllables. */
const BLOCKS = 19;
const BLOCK_SIZE = 588;
/** What is on screen from opening Halli Galli to its first flip. */
const FIRST_SCREENS = [
  "figures.rs",
  "halli/text.rs",
  "halli/setup/text.rs",
  "play/text.rs",
  "room/open.rs",
];
const END_OF_FIRST = "// Not seen on a first visit";
/** The rest of a game. It comes before the other pages, so that a game needs one more file. */
const GAME = [
  "halli/text.rs",
  "halli/setup",
  "halli/table",
  "halli/pause.rs",
  "halli/result.rs",
  "play",
  "bots.rs",
  "outbox",
];

const FORMAT = /** @type {const} */ ({ targetFormat: "woff2", noHinting: true });

/** @typedef {{ name: string, source: "latin" | "korean", text: string, range: string }} Slice */

/** @param {number} code */
const hex = (code) => code.toString(16).toUpperCase();

/**
 * @param {number} first
 * @param {number} last
 */
function characters(first, last) {
  return String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, n) => first + n));
}

/**
 * @param {string} path a Rust file or a folder of them
 * @returns {Promise<string>}
 */
async function sourceText(path) {
  if ((await stat(path)).isDirectory()) {
    const parts = (await readdir(path)).map((name) => sourceText(join(path, name)));
    return (await Promise.all(parts)).join("");
  }
  return path.endsWith(".rs") ? readFile(path, "utf8") : "";
}

/** @type {Set<string>} */
const claimed = new Set();

/**
 * The syllables of `text` that no earlier slice of interface text has.
 * @param {string} name
 * @param {string} text
 * @returns {Slice}
 */
function interfaceSlice(name, text) {
  const fresh = [...new Set(text.match(/[가-힣]/g))].filter((it) => !claimed.has(it)).sort();
  fresh.forEach((syllable) => claimed.add(syllable));
  const range = fresh.map((it) => `U+${hex(it.charCodeAt(0))}`).join(", ");
  return { name, source: "korean", text: fresh.join(""), range };
}

/**
 * @param {string} name
 * @param {Slice["source"]} source
 * @param {number} first
 * @param {number} last
 * @returns {Slice}
 */
function blockSlice(name, source, first, last) {
  return { name, source, text: characters(first, last), range: `U+${hex(first)}-${hex(last)}` };
}

/** @param {Slice} slice */
function fontFace({ name, range }) {
  const wrapped = range.replace(/((?:U\+\w+, ){11}U\+\w+,) /g, "$1\n    ");
  return `@font-face {
  font-family: Jua;
  font-display: swap;
  src: url("../fonts/jua-${name}.woff2") format("woff2");
  unicode-range: ${wrapped};
}
`;
}

/** @param {string[]} paths */
const sources = (paths) => Promise.all(paths.map((it) => sourceText(join("app/src", it))));
const firstScreens = (await sources(FIRST_SCREENS)).map((it) => it.split(END_OF_FIRST)[0]);
// Where ranges overlap, a browser tries the last one first.
const slices = [
  ...Array.from({ length: BLOCKS }, (_, block) => {
    const first = FIRST_SYLLABLE + block * BLOCK_SIZE;
    return blockSlice(`names-${String(block)}`, "korean", first, first + BLOCK_SIZE - 1);
  }),
  blockSlice("jamo", "korean", 0x3131, 0x3163),
  blockSlice("latin", "latin", 0x20, 0x7e),
  // The one Korean word on an English page.
  interfaceSlice("switch", "한국어"),
  interfaceSlice("first", firstScreens.join("")),
  interfaceSlice("menu", await sourceText("app/src/menu")),
  interfaceSlice("game", (await sources(GAME)).join("")),
  interfaceSlice("later", await sourceText("app/src")),
];

await rm(OUT, { recursive: true, force: true });
await mkdir(OUT);
await copyFile(join(PACKAGE, "LICENSE"), join(OUT, "OFL.txt"));
for (const { name, source, text } of slices) {
  const font = await readFile(join(PACKAGE, `files/jua-${source}-400-normal.woff2`));
  const subset = await subsetFont(font, text, FORMAT);
  await writeFile(join(OUT, `jua-${name}.woff2`), subset);
}
const header = "// Written by scripts/assets/fonts.mjs. Do not edit.\n";
await writeFile("style/_fonts.scss", [header, ...slices.map(fontFace)].join("\n"));
