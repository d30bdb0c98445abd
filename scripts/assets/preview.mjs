// Renders the picture that a messenger shows for a room's link. Some crop it to its middle square.
import { readFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../end2end/support/chromium.mjs";

/** @param {string} path */
const base64 = (path) => readFile(`public/${path}`, "base64");

/**
 * A picture's right-hand square, which for a mascot is its cheering pose.
 * @param {string} name
 * @param {number} size
 */
async function art(name, size) {
  const picture = `url(data:image/svg+xml;base64,${await base64(`art/${name}.svg`)})`;
  const box = `width: ${String(size)}px; aspect-ratio: 1`;
  return `<div style="${box}; background: ${picture} right / auto 100%"></div>`;
}

const row = await Promise.all([
  art("pudding", 240),
  art("kitty", 260),
  art("bell", 150),
  art("melody", 260),
  art("cinna", 240),
]);
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 1200, height: 600 } });
await page.setContent(`
  <style>
    @font-face {
      font-family: Jua;
      src: url(data:font/woff2;base64,${await base64("fonts/jua-latin.woff2")});
    }
    body {
      display: grid;
      place-content: center;
      gap: 40px;
      height: 600px;
      margin: 0;
      background: linear-gradient(#fff6e9 72%, #d3f0e0 0);
      color: #4a2f35;
      font: 116px Jua;
      text-align: center;
    }
  </style>
  <div>Table<span style="color: #d6336c">Game</span></div>
  <div style="display: flex; align-items: end">${row.join("")}</div>
`);
await page.evaluate(() => document.fonts.ready);
await page.screenshot({ path: "public/preview.png" });
await browser.close();
