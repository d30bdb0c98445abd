import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  test as base,
  type BrowserContext,
  type BrowserContextOptions,
  expect,
} from "@playwright/test";
import { Player } from "./player.js";
import { Server } from "./server.js";
import { Table } from "./table.js";

interface Fixtures {
  server: Server;
  table: Table;
  /** Makes another device, with a browser of its own. */
  phone: (options?: BrowserContextOptions) => Promise<Player>;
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

export const test = base.extend<Fixtures>({
  expectedNoise: [undefined, { option: true }],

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

  context: async ({ context, expectedNoise }, use) => {
    const problems: string[] = [];
    collectProblems(context, problems);
    await use(context);
    expect(problems.filter((problem) => !expectedNoise?.test(problem))).toEqual([]);
  },

  phone: async ({ browser, expectedNoise }, use) => {
    const [contexts, problems]: [BrowserContext[], string[]] = [[], []];
    await use(async (options = {}) => {
      const context = await browser.newContext({
        viewport: { width: 390, height: 844 },
        ...options,
      });
      contexts.push(context);
      collectProblems(context, problems);
      return Player.on(await context.newPage());
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(problems.filter((problem) => !expectedNoise?.test(problem))).toEqual([]);
  },

  table: async ({ page }, use) => {
    await use(await Table.on(page));
  },
});

export { expect };

/** Tablets, then phones, each as width and height. */
export const SIZES = [
  [1180, 820],
  [820, 1180],
  [1024, 600],
  [1366, 1024],
  [390, 844],
  [844, 390],
  [360, 640],
] as const;
