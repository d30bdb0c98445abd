// The night skin, the tunes, and the faces that every game shares.
import type { Page } from "@playwright/test";
import { expect, test } from "../../support/fixtures.js";
import { GAMES, openScene } from "../../support/games.js";
import { action, visit } from "../../support/page.js";
import { expectAccessible } from "../../support/screens.js";
import { listen } from "../../support/sound.js";

const [DAY, NIGHT] = ["rgb(255, 246, 233)", "rgb(43, 40, 81)"];

async function flip(page: Page, name: string) {
  await action(page, "settings").first().tap();
  await page.getByRole("dialog", { name: "Settings" }).getByRole("switch", { name }).tap();
  await page.keyboard.press("Escape");
}

test("Night follows the system until it is chosen, and a choice holds from the first frame", async ({
  page,
}) => {
  const root = page.locator("html");
  await visit(page, "/about");
  await expect(root).toHaveCSS("background-color", DAY);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(root).toHaveCSS("background-color", NIGHT);
  await flip(page, "Night colours");
  await expect(root).toHaveCSS("background-color", DAY);

  // With the page's own code held back.
  await page.route("**/*.wasm", () => undefined);
  await page.goto("/", { waitUntil: "domcontentloaded" });
  await expect(root).toHaveCSS("background-color", DAY);
  await page.unrouteAll();

  await visit(page, "/about");
  await flip(page, "Night colours");
  await page.emulateMedia({ colorScheme: "light" });
  await expect(root).toHaveCSS("background-color", DAY);
});

test("a page arrives with a wipe, unless motion is reduced", async ({ page }) => {
  const duration = () =>
    page.locator("html").evaluate((root) => getComputedStyle(root, "::before").animationDuration);
  await visit(page, "/about");
  expect(await duration()).toBe("0s");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await duration()).toBe("0.3s");
});

test.describe("at night", () => {
  test.use({ colorScheme: "dark" });

  test("the site's pages can be read", async ({ page }) => {
    for (const path of ["/", "/check", "/join", "/people", "/records", "/village"]) {
      await visit(page, path);
      await expectAccessible(page, path);
    }
  });

  for (const game of GAMES) {
    test(`${game} can be read`, { tag: `@${game}` }, async ({ page }) => {
      await visit(page, `/${game}`);
      await expectAccessible(page, "the front page");
      for (const scene of ["start", "result"]) {
        await openScene(page, game, scene);
        await expectAccessible(page, scene);
      }
    });
  }
});

for (const game of GAMES) {
  test(
    `${game} has a quiet tune, until it is switched off`,
    { tag: `@${game}` },
    async ({ page, clock }) => {
      await listen(page, 100, true);
      await openScene(page, game, "start");
      // A browser allows sound only after a touch.
      await page.touchscreen.tap(1, 1);
      const phrases = async () => {
        await page.evaluate(() => (window.played = []));
        await clock.settle();
        return page.evaluate(
          () => window.played.filter(({ buffer }) => buffer.duration > 3).length,
        );
      };
      await expect.poll(phrases).toBeGreaterThan(0);
      await page.evaluate(() => {
        localStorage.setItem("tablegame.settings", JSON.stringify({ format: 1, music: false }));
        dispatchEvent(new StorageEvent("storage"));
      });
      expect(await phrases()).toBe(0);
    },
  );
}

test("bots have names and faces, and the winner's face is on the podium", async ({ page }) => {
  await openScene(page, "kariba", "result", {
    edit: ({ seats }) => ({ seats: seats.map(({ seat }) => ({ seat, bot: "hard" })) }),
  });
  const rows = page.locator(".ranking tbody tr");
  const names = await rows.locator(".name").allTextContents();
  expect(names).toContain("Sparky");
  expect(new Set(names).size).toBe(names.length);
  const winner = (await rows.first().locator("th .art").getAttribute("data-art")) ?? "";
  expect(winner).toMatch(/^bot-/);
  await expect(page.locator('.podium [data-mood="gloating"] .art')).toHaveAttribute(
    "data-art",
    winner,
  );
});

test("on an iPad, four players' result leaves the podium its height", async ({ page }) => {
  await page.setViewportSize({ width: 1180, height: 820 });
  await openScene(page, "halli", "result");
  await expect(action(page, "record")).toBeVisible();
  expect((await page.locator(".podium").boundingBox())?.height).toBeGreaterThan(100);
});
