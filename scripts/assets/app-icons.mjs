// Renders the app icon as the PNGs that home screens want. They round the corners themselves.
import { readFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../end2end/support/chromium.mjs";

const icon = await readFile("public/icons/app.svg", "utf8");
const browser = await chromium.launch(launchOptions);
for (const size of [180, 192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: 0; display: grid; background: #34d399">${icon}`);
  await page.screenshot({ path: `public/icons/app-${String(size)}.png` });
}
await browser.close();
