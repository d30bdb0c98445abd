import type { Page } from "@playwright/test";
import { expectFit } from "../../support/fit.js";
import { expect, test } from "../../support/fixtures.js";
import { action, finishNow } from "../../support/page.js";
import { atEachSize, expectAccessible, type Screens, type Size } from "../../support/screens.js";
import { CARD_GAMES, Cards, seatFamily } from "./cards.js";

const TABLES = {
  kariba: { counts: [2, 4], fullest: { expert: true } },
  queens: { counts: [2, 4, 5], fullest: { sixteen: true } },
};

const SMALL_TABLETS: Size[] = [
  [1024, 768],
  [1024, 600],
];

/** The names of the buttons that are covered, or too small for a finger. */
async function faults(page: Page) {
  const buttons = page.locator(".card-felt button:not(.pond, [hidden])");
  expect(await buttons.count()).toBeGreaterThan(10);
  return buttons.evaluateAll((buttons) =>
    buttons.flatMap((button) => {
      const { left, top, right, bottom } = button.getBoundingClientRect();
      const corners = [left + 9, right - 9].flatMap((x) =>
        [top + 9, bottom - 9].map((y) => document.elementFromPoint(x, y)),
      );
      const isClear = corners.every((corner) => button.contains(corner));
      const isRoomy = Math.min(right - left, bottom - top) >= 36;
      return isClear && isRoomy ? [] : button.ariaLabel;
    }),
  );
}

export default function cardScreens({ sizes, lang }: Screens): void {
  for (const game of CARD_GAMES) {
    test.describe(`${game} in ${lang}`, { tag: `@${game}` }, () => {
      const { counts, fullest } = TABLES[game];

      test("any number of players fit every screen, with nothing covered", async ({ page }) => {
        for (const players of counts) {
          const seats = [1, 3, 2, 4, 5].slice(0, players).toSorted();
          const edit = () => ({ seats: seats.map((seat) => ({ seat })), config: fullest });
          await (await Cards.open(page, game, "start", { lang, edit })).nextTurn();
          await atEachSize(page, sizes, async (size) => {
            await expect.poll(() => faults(page), `${players} at ${size}`).toEqual([]);
          });
        }
      });

      test("the fullest table's result and replay fit every screen", async ({ page }) => {
        const seats = [1, 2, 3, 4, 5].slice(0, Math.max(...counts)).map((seat) => ({ seat }));
        const edit = () => ({ seats, config: fullest });
        await (await Cards.open(page, game, "start", { lang, edit })).nextTurn();
        await finishNow(page);
        await atEachSize(page, sizes, async (size) => {
          await expect(action(page, "again"), size).toBeInViewport({ ratio: 1 });
        });
        await action(page, "record").tap();
        const middle = page.locator(".replay-screen .card-middle");
        await atEachSize(page, sizes, async (size) => {
          const height = async () => (await middle.boundingBox())?.height;
          await expect.poll(height, size).toBeGreaterThan(160);
        });
      });

      test("axe finds nothing in a picked card, or in a record", async ({ page }) => {
        const cards = await Cards.open(page, game, "alone", { lang });
        await cards.aim();
        await expectAccessible(page, "picked");
        await finishNow(page);
        await action(page, "record").tap();
        await page.locator("html[data-hydrated] .replay-controls").waitFor();
        await cards.root.waitFor();
        await expectAccessible(page, "record");
      });
    });
  }

  test(`five fit the smallest phone in a ${lang} room`, { tag: "@queens" }, async ({ phone }) => {
    const [table, guest] = [await phone({ locale: lang }), await phone({ locale: lang })];
    await seatFamily("queens", table, [guest]);
    for (let bots = 0; bots < 4; bots++) await table.action("add-bot").tap();
    await table.action("start").tap();
    await expect(guest.page.locator(".card-seat")).toHaveCount(5);
    await expectFit(guest.page, "the room", ["[data-table]"]);

    await table.choose("finish");
    await expectFit(guest.page, "the result", [".result"]);
    const panel = table.page.locator(".result .panel");
    await atEachSize(table.page, SMALL_TABLETS, async (size) => {
      const overflow = () => panel.evaluate((panel) => panel.scrollHeight - panel.clientHeight);
      await expect.poll(overflow, size).toBe(0);
    });
  });
}
