import { join } from "node:path";
import type { Page, PageScreenshotOptions } from "@playwright/test";
import { test } from "./fixtures.js";
import type { Language } from "./games.js";
import { LANGUAGES, SIZES } from "./screens.js";
import { ROOT } from "./server.js";

export type Shoot = (page: Page, name: string, options?: PageScreenshotOptions) => Promise<void>;

/** Declares tests once for each size and language. `shoot` writes to target/screenshots. */
export function forEachScreen(declare: (shoot: Shoot, lang: Language) => void): void {
  for (const lang of LANGUAGES) {
    for (const [width, height] of SIZES) {
      const screen = `${width}x${height}-${lang}`;
      test.describe(screen, () => {
        const viewport = { width, height };
        test.use({ viewport, phoneViewport: viewport, locale: lang });
        declare(async (page, name, options) => {
          await page.evaluate(() => document.fonts.ready);
          const path = join(ROOT, `target/screenshots/${screen}-${name}.png`);
          await page.screenshot({ path, animations: "disabled", ...options });
        }, lang);
      });
    }
  }
}
