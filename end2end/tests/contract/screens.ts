import type { Page } from "@playwright/test";
import { expectFit, SMALLEST } from "../../support/fit.js";
import { expect, test } from "../../support/fixtures.js";
import { driverOf, GAMES, openScene, readScene, scenesOf } from "../../support/games.js";
import { action, finishNow, unfoldOptions } from "../../support/page.js";
import {
  atEachSize,
  expectAccessible,
  expectReadable,
  expectSoundPage,
  type Screens,
  type Size,
} from "../../support/screens.js";

const TABLE = "[data-table]";
const LONG_NAME = "할아버지와할머니";

/** The scene of play with the most seats, and among those the most moves. */
function fullestScene(game: string): string {
  const scenes = scenesOf(game)
    .filter((name) => !/result|^learn-/.test(name))
    .map((name) => ({ name, ...readScene(game, name) }))
    .toSorted((a, b) => b.seats.length - a.seats.length || b.inputs.length - a.inputs.length);
  return scenes[0]?.name ?? "start";
}

/** A result hides its table. */
async function expectSceneFits(page: Page, scene: string) {
  const isOver = (await page.locator(TABLE).getAttribute("data-phase")) === "over";
  await expectFit(page, scene, [isOver ? ".result" : TABLE]);
}

async function expectSoundOptions(page: Page, game: string, sizes: Size[]) {
  const { hasNoOptions = false } = await driverOf(game);
  await expect(action(page, "options")).toBeVisible({ visible: !hasNoOptions });
  if (hasNoOptions) return;
  await unfoldOptions(page);
  await expectAccessible(page, "options");
  await expectReadable(page, "options", sizes);
}

function colours(page: Page) {
  return page.locator(`${TABLE} *`).evaluateAll((parts) =>
    parts.map((part) => {
      const { color, backgroundColor } = getComputedStyle(part);
      return `${part.classList.value}: ${color} on ${backgroundColor}`;
    }),
  );
}

export default function gameScreens({ sizes, lang, isThorough }: Screens): void {
  // English has the longer words, so the quick run looks at that.
  const fitLang = isThorough ? lang : "en";

  for (const game of GAMES) {
    const scenes = isThorough ? scenesOf(game) : ["start", "result"];
    const fullest = fullestScene(game);
    const others = scenes.filter((scene) => (isThorough ? scene !== fullest : scene === "result"));

    test.describe(`${game} in ${lang}`, { tag: `@${game}` }, () => {
      test("its pages fit, and they and its scenes are accessible", async ({ page, clock }) => {
        for (const path of [...(await driverOf(game)).otherPages, `/${game}`])
          await expectSoundPage(page, `${path}?lang=${lang}`, sizes);
        await expectSoundOptions(page, game, sizes);
        await action(page, "guide").tap();
        await expectAccessible(page, "guide");

        await clock.holdFromLoad();
        for (const scene of scenes) {
          await openScene(page, game, scene, { lang });
          await expectAccessible(page, scene);
        }
      });

      test("its table fits the smallest phone, and keeps its colours", async ({ page, clock }) => {
        await clock.holdFromLoad();
        for (const scene of [...others, fullest]) {
          await openScene(page, game, scene, { lang: fitLang });
          await expectSceneFits(page, scene);
        }

        // At once, or the pointing hand could appear between the two readings.
        await clock.atOnce(async () => {
          await page.emulateMedia({ colorScheme: "dark" });
          const usual = await colours(page);
          await page.emulateMedia({ forcedColors: "active" });
          expect(await colours(page), "with high contrast").toEqual(usual);
        });
        await page.emulateMedia({ forcedColors: null, colorScheme: null });

        await action(page, "pause").press("Enter");
        await expectFit(page, "the pause menu", [".pause-menu"]);
      });

      if (isThorough) {
        test("long names fit the smallest phone, to the replay", async ({ page }) => {
          await openScene(page, game, fullest, {
            lang,
            edit: ({ seats }) => ({
              seats: seats.map((seat) =>
                seat.bot ? seat : { ...seat, name: `${seat.seat}${LONG_NAME}` },
              ),
            }),
          });
          await expectSceneFits(page, "the table");
          await finishNow(page);
          await expectSceneFits(page, "the result");
          await action(page, "record").tap();
          await page.locator(`.replay-screen ${TABLE}`).waitFor();
          await expectFit(page, "the replay's start", [".replay"]);
          await page.locator(".replay .slider").press("End");
          await expectFit(page, "the replay's end", [".replay"]);
        });
      }

      test("its room fits the smallest phone, and the chat takes nothing from the table", async ({
        phone,
      }) => {
        const { roomStart } = await driverOf(game);
        // eslint-disable-next-line playwright/no-skipped-test -- A game need not have rooms.
        test.skip(!roomStart, "it has no rooms");
        const host = await phone({ locale: lang });
        const { page } = host;
        await host.open("", "", game);
        for (const name of roomStart ?? []) await host.action(name).first().tap();
        await page.locator(TABLE).waitFor();
        await expectFit(page, "the room", [".room-bar", TABLE]);

        await atEachSize(page, SMALLEST, async (size) => {
          const closed = await page.locator(TABLE).boundingBox();
          await host.action("chat").tap();
          await page.locator("[data-reaction]").first().tap();
          expect(await page.locator(TABLE).boundingBox(), size).toEqual(closed);
          await host.action("close-chat").tap();
        });
        await host.action("chat").tap();
        await expectFit(page, "the chat", [".room-bar", ".chat"]);
      });
    });
  }
}
