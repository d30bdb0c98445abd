// What every game promises. screens.ts has the part that depends on size and language.
import type { Page } from "@playwright/test";
import { bytesOf, firstVisitBytes } from "../../support/download.js";
import { expect, needs, test } from "../../support/fixtures.js";
import {
  ALL_GAMES,
  driverOf,
  GAMES,
  openingOf,
  openScene,
  sceneFile,
  scenesOf,
} from "../../support/games.js";
import { action, finishNow, visit, waitForOfflineCopy } from "../../support/page.js";
import { isReleaseBuild } from "../../support/server.js";
import { expectStoredAsShown, verdictOn } from "../../support/stored.js";

/** For a first visit in Korean, with brotli. */
const BUDGETS: Record<string, number> = { halli: 370_000, peak: 550_000, village: 600_000 };
const budgetOf = (game: string) => BUDGETS[game] ?? 500_000;

/** From the front page, a game that has rooms opens one and starts. Any other offers none. */
async function expectRoomIfOffered(page: Page, game: string) {
  const { roomStart } = await driverOf(game);
  await expect(action(page, "open-room")).toHaveCount(roomStart ? 1 : 0);
  if (!roomStart) return;
  for (const step of ["open-room", ...roomStart]) await action(page, step).tap();
  const room = page.locator('[data-room][data-connection="online"]');
  await expect(room).toHaveAttribute("data-room", /^\d{8}$/);
  await expect(page.locator(`[data-table="${game}"]`)).toHaveAttribute("data-phase");
}

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the menu has every game, in either language, and no other", async ({ page }) => {
    const links = page.getByRole("main").getByRole("listitem").getByRole("link");
    for (const lang of ["en", "ko"] as const) {
      await page.goto(`/?lang=${lang}`);
      await expect(links).toHaveCount(ALL_GAMES.length);
      for (const game of ALL_GAMES) {
        const link = links.and(page.locator(`[href="/${game}"]`));
        await expect(link).toContainText((await openingOf(game)).name[lang]);
      }
    }
  });
});

for (const game of ALL_GAMES) {
  test.describe(game, { tag: `@${game}` }, () => {
    test("a first visit is within the download budget", async ({ page, server }) => {
      needs(isReleaseBuild, "the built binary, which alone is compressed");
      const bytes = await firstVisitBytes(page, server, { game, lang: "ko", host: "localhost" });
      const wasm = await bytesOf(page, /\.wasm$/);
      expect(wasm).toBeGreaterThan(0);
      expect(bytes).toBeGreaterThan(wasm);
      expect(bytes).toBeLessThanOrEqual(budgetOf(game));
    });

    test("its page loads one style sheet, with no other game's styles", async ({ request }) => {
      needs(isReleaseBuild, "the built binary, whose styles are split");
      const html = await (await request.get(`/${game}`)).text();
      const links = html.match(/<link [^>]*rel="stylesheet"[^>]*>/g) ?? [];
      const sheets = links.map((link) => /href="([^"]*)"/.exec(link)?.[1] ?? "");
      expect(sheets).toEqual([expect.stringMatching(`^/b/\\w+/pkg/${game}\\.[\\w-]+\\.css$`)]);
      const styles = await (await request.get(sheets[0] ?? "")).text();
      expect(styles).not.toContain("@import");
      const named = ALL_GAMES.filter((name) => new RegExp(`\\b${name}\\b`).test(styles));
      expect(named).toEqual([game]);
    });
  });
}

for (const game of GAMES) {
  const root = `[data-table="${game}"]`;

  test.describe(game, { tag: `@${game}` }, () => {
    test("from the menu, one tap starts a game, and another opens a room", async ({
      page,
      server,
    }) => {
      await visit(page, "/");
      await page.locator(`[data-game="${game}"]`).tap();
      await expect(page).toHaveURL(`/${game}`);
      const { name } = await driverOf(game);
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(name.en);
      await action(page, "start").tap();
      await expect(page.locator(root)).toHaveAttribute("data-phase", /^(?!over$)\w+$/);
      await expect(page.locator(root)).not.toHaveAttribute("data-winners");
      await finishNow(page);
      expect(await expectStoredAsShown(page, server)).toMatchObject({ game });

      await action(page, "set-up").tap();
      await expectRoomIfOffered(page, game);
    });

    test("every scene opens, and the result has its winners", async ({ page, server }) => {
      // Drawing costs by the pixel.
      await page.setViewportSize({ width: 360, height: 640 });
      for (const scene of scenesOf(game).filter((scene) => scene !== "result")) {
        await openScene(page, game, scene);
        await expect(page.locator(root), scene).toHaveAttribute("data-phase", /^(?!paused$)\w+$/);
      }
      await openScene(page, game, "result");
      const { winners } = await verdictOn(sceneFile(game, "result"));
      await expect(page.locator(root)).toHaveAttribute("data-phase", "over");
      await expect(page.locator(root)).toHaveAttribute("data-winners", winners);
      expect(await server.records()).toEqual([]);
    });

    test.describe(() => {
      test.use({ serviceWorkers: "allow", expectedNoise: /Failed to load resource/ });

      test("after one visit to the menu, it plays offline", async ({ context, page, server }) => {
        needs(isReleaseBuild, "the built binary, which alone is cached");
        const driver = await driverOf(game);
        await visit(page, "/");
        await waitForOfflineCopy(page);
        await server.stop();
        await context.setOffline(true);
        for (const path of [...driver.otherPages, `/${game}?seed=1`]) await visit(page, path);
        await action(page, "start").tap();
        await driver.firstMove(page);
        await finishNow(page);
        await expect(page.locator("[data-save]")).toHaveAttribute("data-save", "waiting");
      });
    });
  });
}
