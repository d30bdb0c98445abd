import { expect, type Page, type Request } from "@playwright/test";
import { openingOf, type Language } from "./games.js";
import { action, visit } from "./page.js";
import { countingProxy } from "./proxy.js";
import type { Server } from "./server.js";

interface Visit {
  game: string;
  lang: Language;
  /** Browsers ask `localhost` for brotli, and a plain http address only for gzip. */
  host: "localhost" | "table.test";
}

/** The bytes on the wire for a first visit to a game, through its first move. */
export async function firstVisitBytes(page: Page, server: Server, { game, lang, host }: Visit) {
  const loading = new Set<Request>();
  page.on("request", (request) => loading.add(request));
  page.on("requestfinished", (request) => loading.delete(request));
  page.on("requestfailed", (request) => loading.delete(request));

  const counter = await countingProxy(server.port);
  // With a seed, since each card that shows is another picture.
  await visit(page, `http://${host}:${counter.port}/${game}?lang=${lang}&seed=1`);
  await action(page, "start").tap();
  await (await openingOf(game)).firstMove(page);
  await page.evaluate(() => document.fonts.ready);
  await expect.poll(() => loading.size).toBe(0);
  return counter.bytes;
}

/** How many of the page's bytes were in files whose addresses match. */
export async function bytesOf(page: Page, files: RegExp): Promise<number> {
  const resources = await page.evaluate(() =>
    (performance.getEntriesByType("resource") as PerformanceResourceTiming[]).map(
      ({ name, transferSize }) => ({ name, transferSize }),
    ),
  );
  const matching = resources.filter(({ name }) => files.test(name));
  return matching.reduce((sum, { transferSize }) => sum + transferSize, 0);
}
