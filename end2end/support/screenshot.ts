import { join } from "node:path";
import type { Page } from "@playwright/test";
import { ROOT } from "./server.js";

export async function shoot(page: Page, name: string, { fullPage = false } = {}): Promise<void> {
  await page.evaluate(() => document.fonts.ready);
  const path = join(ROOT, `target/screenshots/${name}.png`);
  await page.screenshot({ path, fullPage, animations: "disabled" });
}
