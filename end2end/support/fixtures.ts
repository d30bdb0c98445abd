import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  test as base,
  type BrowserContext,
  type BrowserContextOptions,
  expect,
  type ViewportSize,
} from "@playwright/test";
import { Player } from "./player.js";
import { Server } from "./server.js";
import { Table } from "../tests/halli/table.js";
import { Clock } from "./clock.js";
import { closeContext } from "./close.js";

interface Fixtures {
  server: Server;
  /** Halli Galli, which is also what a test plays when any game would do. */
  table: Table;
  clock: Clock;
  /** Leaves the page's clock alone, for measurements. A phone's is always left alone. */
  isRealTime: boolean;
  /** Makes another device, with a browser of its own. */
  phone: (options?: BrowserContextOptions) => Promise<Player>;
  phoneViewport: ViewportSize;
  /** Console messages that a test provokes on purpose. Any other error or warning fails it. */
  expectedNoise: RegExp | undefined;
}

function collectProblems(context: BrowserContext, problems: string[]) {
  context.on("weberror", (error) => problems.push(error.error().message));
  context.on("console", (message) => {
    const isPlaywrights = message.text().includes("blocked by Playwright");
    if (["error", "warning"].includes(message.type()) && !isPlaywrights)
      problems.push(message.text());
  });
}

/** Takes the problems before closing, since leaving a page can log the requests that it cuts off. */
async function closeAndCheck(contexts: BrowserContext[], problems: string[], noise?: RegExp) {
  const unexpected = problems.filter((problem) => !noise?.test(problem));
  await Promise.all(contexts.map(closeContext));
  expect(unexpected).toEqual([]);
}

export const test = base.extend<Fixtures>({
  expectedNoise: [undefined, { option: true }],
  phoneViewport: [{ width: 390, height: 844 }, { option: true }],
  isRealTime: [false, { option: true }],

  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
  server: async ({}, use) => {
    const server = new Server(await mkdtemp(join(tmpdir(), "tablegame 우리 집 ")));
    await server.start();
    await use(server);
    await server.stop();
    await rm(server.folder, { recursive: true });
    expect(server.output).not.toContain("panicked");
  },

  baseURL: async ({ server }, use) => {
    await use(server.url);
  },

  context: async ({ context, expectedNoise, isRealTime }, use) => {
    if (!isRealTime) await Clock.install(context);
    const problems: string[] = [];
    collectProblems(context, problems);
    await use(context);
    await closeAndCheck([context], problems, expectedNoise);
  },

  phone: async ({ browser, phoneViewport, expectedNoise }, use) => {
    const [contexts, problems]: [BrowserContext[], string[]] = [[], []];
    await use(async (options = {}) => {
      const context = await browser.newContext({ viewport: phoneViewport, ...options });
      contexts.push(context);
      collectProblems(context, problems);
      return Player.on(await context.newPage());
    });
    await closeAndCheck(contexts, problems, expectedNoise);
  },

  clock: async ({ page }, use) => {
    await use(new Clock(page));
  },

  table: async ({ page }, use) => {
    await use(await Table.on(page));
  },
});

export { expect };

/** Skips a test that lacks something. In CI it fails instead, so that no test goes unrun there. */
export function needs(isThere: boolean, what: string): void {
  if (process.env.CI && !isThere) throw new Error(`CI needs ${what}`);
  test.skip(!isThere, `it needs ${what}`);
}
