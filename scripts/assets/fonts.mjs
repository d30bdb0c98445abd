// Cuts the Jua typeface into slices, so that a page loads only the letters that it shows.
// Run `npm run fonts` after changing Korean text. Until then new syllables still display, from
// the larger slices that are meant for players' names.
import { existsSync } from "node:fs";
import { copyFile, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import subsetFont from "subset-font";

const PACKAGE = "node_modules/@fontsource/jua";
const OUT = "public/fonts";
const FIRST_SYLLABLE = 0xac00;
/** Hangul is ordered by initial consonant: 19 blocks of 588 syllables. */
const BLOCKS = 19;
const BLOCK_SIZE = 588;
/** In a source file that has this line, what comes before it is seen on a first visit. */
const END_OF_FIRST = "// Not seen on a first visit";
/** What the menu says of a game. */
const ON_THE_MENU = /\b(?:NAME|PITCH|FOR_WHOM):\s*"[^"]*",\s*"[^"]*"/g;
const SHARED_IN_A_GAME = [
  "app/kit/src/bedtime.rs",
  "app/kit/src/bots.rs",
  "app/kit/src/outbox/text.rs",
  "app/kit/src/settings/text.rs",
  "app/kit/src/ui/times.rs",
  "app/play/src/first_round.rs",
  "app/play/src/game_list.rs",
  "app/play/src/result.rs",
  "app/play/src/text.rs",
];
/** Sources and content. Scenes hold only sample names. */
const HAS_TEXT = /^(?!.*scenes).*\.(?:rs|json|toml|txt)$/;

/** A game's part in the record book, which no table shows. */
const CHAPTER = "chapter.rs";
const WORDS = "ko.json";

/** What a Korean page shows of ASCII, as a rule: figures and signs. */
const SIGNS = " 0123456789!?.,:()+-=/~";

/** What else of ASCII a game's Korean shows all the time. */
const MORE_SIGNS = new Map([["bureau", "%'ABCS"]]);

/** The keys, at any depth of a game's file of words, that its first minute does not show. */
const LATER_WORDS = new Map([
  [
    "village",
    `about animals ask bye cards chain chapters chat colours deliver discoveries explore fetch
    friend furniture gift hint investigate keywords later loved loves nightwatch observe praise
    rarities remember social table task thanks urgent weather where`.split(/\s+/),
  ],
]);

const FORMAT = /** @type {const} */ ({ targetFormat: "woff2", noHinting: true });

/** @typedef {{ name: string, source: "latin" | "korean", text: string, range: string, family?: string }} Slice */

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
 * The text of each source file in a folder, at any depth.
 * @param {string} folder
 * @param {(name: string) => boolean} [isWanted] Takes a file's name.
 */
async function sourcesIn(folder, isWanted = () => true) {
  const names = (await readdir(folder, { recursive: true })).filter(
    (name) => HAS_TEXT.test(name) && isWanted(basename(name)),
  );
  return Promise.all(names.map((name) => readFile(join(folder, name), "utf8")));
}

/**
 * The syllables of `text` that are not in `taken`, which then gains them.
 * @param {string} name
 * @param {string} text
 * @param {Set<string>} taken
 * @returns {Slice}
 */
function interfaceSlice(name, text, taken) {
  const fresh = [...new Set(text.match(/[가-힣]/g))].filter((syllable) => !taken.has(syllable));
  fresh.sort().forEach((syllable) => taken.add(syllable));
  const range = fresh.map((syllable) => `U+${hex(syllable.charCodeAt(0))}`).join(", ");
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

/**
 * A family of its own, which only Korean pages ask for, so that they need no Latin alphabet.
 * @param {string} name
 * @param {string} text
 * @returns {Slice}
 */
function signsSlice(name, text) {
  const range = Array.from(text, (sign) => `U+${hex(sign.charCodeAt(0))}`).join(", ");
  return { name, source: "latin", text, range, family: "JuaSigns" };
}

/** @param {Slice} slice */
function fontFace({ name, range, family = "Jua" }) {
  const wrapped = range.replace(/((?:U\+\w+, ){11}U\+\w+,) /g, "$1\n    ");
  return `@font-face {
  font-family: ${family};
  font-display: swap;
  src: url("../fonts/jua-${name}.woff2") format("woff2");
  unicode-range: ${wrapped};
}
`;
}

/**
 * Writes the slices, and the partial that declares them.
 * @param {string} partial
 * @param {Slice[]} slices
 */
async function write(partial, slices) {
  const used = slices.filter((slice) => slice.text !== "");
  for (const { name, source, text } of used) {
    const font = await readFile(join(PACKAGE, `files/jua-${source}-400-normal.woff2`));
    await writeFile(join(OUT, `jua-${name}.woff2`), await subsetFont(font, text, FORMAT));
  }
  const header = "// Written by scripts/assets/fonts.mjs. Do not edit.\n";
  await writeFile(partial, [header, ...used.map(fontFace)].join("\n"));
}

/**
 * @param {string[]} folders
 * @param {(name: string) => boolean} [isWanted] Takes a file's name.
 */
async function textOf(folders, isWanted = () => true) {
  const read = folders.map((folder) =>
    sourcesIn(folder, (name) => name !== CHAPTER && isWanted(name)),
  );
  return (await Promise.all(read)).flat().join("");
}

/**
 * What a game can show on one tablet: its own text, that of the crates beside it that it uses, and
 * that of the front page, the pause menu, the settings and the result.
 * @param {string} game
 * @param {(name: string) => boolean} [isWanted] Takes a file's name.
 */
async function textOfGame(game, isWanted = () => true) {
  const manifest = await readFile(`app/games/${game}/Cargo.toml`, "utf8");
  const used = crates.filter((name) => name === game || manifest.includes(`\n${name}.workspace`));
  const shared = await Promise.all(SHARED_IN_A_GAME.map((path) => readFile(path, "utf8")));
  const folders = [
    ...used.map((name) => `app/games/${name}`),
    "app/play/src/local",
    "app/play/src/people",
  ];
  return (await textOf(folders, isWanted)) + shared.join("");
}

/** @param {string} game */
async function firstTextOfGame(game) {
  const later = LATER_WORDS.get(game);
  if (later === undefined) return textOfGame(game);
  const json = await readFile(`app/games/${game}/words/${WORDS}`, "utf8");
  const first = JSON.stringify(JSON.parse(json), (key, /** @type {unknown} */ value) =>
    later.includes(key) ? undefined : value,
  );
  return (await textOfGame(game, (name) => name !== WORDS)) + first;
}

const crates = await readdir("app/games");
// A game's own words are in its own slice. Every page's style sheet would otherwise list them.
const siteText = await textOf(["app/src", "app/kit", "app/play"]);
const chapters = await sourcesIn("app", (name) => name === CHAPTER);
const marked = (await sourcesIn("app")).filter((source) => source.includes(END_OF_FIRST));
const menuFiles = ["app/src/menu.rs", "app/src/unfinished.rs"];
const menu = (await Promise.all(menuFiles.map((path) => readFile(path, "utf8")))).join("");
const gamesOnTheMenu = (await textOf(["app/games"])).match(ON_THE_MENU) ?? [];

await rm(OUT, { recursive: true, force: true });
await mkdir(OUT);
await copyFile(join(PACKAGE, "LICENSE"), join(OUT, "OFL.txt"));
/** @type {Set<string>} */
const taken = new Set();
// The one Korean word on an English page.
const toKorean = interfaceSlice("switch", "한국어", taken);
const firstText = marked.map((source) => source.split(END_OF_FIRST)[0]).join("");
const first = interfaceSlice("first", firstText, taken);
const onEveryPage = [...taken];
// Where ranges overlap, a browser tries the last one first.
await write("style/kit/_fonts.scss", [
  ...Array.from({ length: BLOCKS }, (_, block) => {
    const start = FIRST_SYLLABLE + block * BLOCK_SIZE;
    return blockSlice(`names-${String(block)}`, "korean", start, start + BLOCK_SIZE - 1);
  }),
  blockSlice("jamo", "korean", 0x3131, 0x3163),
  blockSlice("latin", "latin", 0x20, 0x7e),
  signsSlice("signs", SIGNS),
  toKorean,
  first,
  interfaceSlice("menu", menu + gamesOnTheMenu.join(""), taken),
  interfaceSlice("later", siteText + chapters.join(""), taken),
]);
// A game's own pages declare its slices last, so that those have the rest of what they show.
for (const game of crates.filter((name) => existsSync(`app/games/${name}/src/bin`))) {
  const own = new Set(onEveryPage);
  const slice = interfaceSlice(game, await firstTextOfGame(game), own);
  const later = interfaceSlice(`${game}-later`, await textOfGame(game), own);
  const signs = signsSlice(`${game}-signs`, MORE_SIGNS.get(game) ?? "");
  await write(`style/games/${game}/_type.scss`, [later, slice, signs]);
}
