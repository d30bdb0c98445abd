import type { Page } from "@playwright/test";
import { expectFit } from "../../support/fit.js";
import { expect, test } from "../../support/fixtures.js";
import { action, keepWindowed, unfoldOptions, visit } from "../../support/page.js";
import {
  atEachSize,
  expectAccessible,
  layoutFaults,
  type Screens,
  type Size,
} from "../../support/screens.js";

const TARGETS = [".pile", ".zone", ".pause-button"];
const PARTS = [...TARGETS, ".face", ".plate", ".table-clock"];
const TIMED = { timed: { minutes: 10 } };

/** What is wrong with the table as drawn: anything clipped, overlapping, covered or too small. */
async function faults(page: Page) {
  const misplaced = await layoutFaults(page, PARTS);
  const awkward = await page.locator(TARGETS.join()).evaluateAll((targets) =>
    targets.flatMap((target) => {
      const { x, y, width, height } = target.getBoundingClientRect();
      const hit = document.elementFromPoint(x + width / 2, y + height / 2);
      if (Math.min(width, height) < 44) return `${target.classList.value} is small`;
      return target.contains(hit) ? [] : `${target.classList.value} is covered`;
    }),
  );
  return [...misplaced, ...awkward, ...(await palmFaults(page))];
}

/** Points that belong to the wrong seat, under a palm of 52 mm on each seat's spot. */
function palmFaults(page: Page) {
  return page.locator("[data-zone]").evaluateAll((zones) => {
    const REACH = 134;
    if (Math.min(innerWidth, innerHeight) < 744) return [];
    return zones.flatMap((zone) => {
      const { x, y, width, height } = zone.getBoundingClientRect();
      return Array.from({ length: 72 }, (_, step) => (step * Math.PI) / 36).flatMap((angle) => {
        const point = [
          x + width / 2 + REACH * Math.cos(angle),
          y + height / 2 + REACH * Math.sin(angle),
        ] as const;
        const touched = document.elementFromPoint(...point)?.closest("[data-zone]") ?? zone;
        return touched === zone ? [] : `a palm on ${zone.dataset.zone} reaches ${point.join()}`;
      });
    });
  });
}

export default function halliScreens({ sizes, lang, isThorough }: Screens): void {
  const extremes: Size[] = isThorough
    ? [
        [640, 360],
        [1920, 1080],
      ]
    : [];

  test.describe(`Halli Galli in ${lang}`, { tag: "@halli" }, () => {
    test.beforeEach(async ({ page }) => {
      // A fullscreen window cannot be resized.
      await keepWindowed(page);
    });

    test("any number of seats fit every screen, and turning it keeps the game", async ({
      page,
      table,
    }) => {
      for (const scene of ["five-for-two", "five-for-three", "five"]) {
        await table.open(scene, {
          lang,
          edit: ({ config }) => ({ config: { ...config, ending: TIMED } }),
        });
        await table.turn();
        await table.clock.hold();
        const before = await table.seats();
        await atEachSize(page, [...sizes, ...extremes], async (size) => {
          await expect.poll(() => faults(page), `${scene} at ${size}`).toEqual([]);
        });
        expect(await table.seats()).toEqual(before);
      }
    });

    test("at every size, the earliest touch wins anywhere in its slice", async ({
      page,
      table,
    }) => {
      await atEachSize(page, sizes, async (size) => {
        await table.open("five", { lang });
        const now = await table.clock.hold();
        // Either side of the gutter between the bottom seat and the left one, near the rim.
        await table.fingers.press({ 0: await table.onBell(38, 0.95) }, now + 15);
        await table.fingers.press({ 1: await table.onBell(52, 0.95) }, now + 10);
        await table.fingers.liftAll();
        await table.judge();
        await expect(table.zone(2), size).toHaveAttribute("data-state", "correct");
        await expect(table.zone(1), size).toContainText("0.01");
      });
    });

    test("a close race's verdict fits the smallest phone", async ({ page, table }) => {
      await table.clock.holdFromLoad();
      await table.open("verdict", { lang });
      await expect(page.locator(".race-margin").first()).toBeVisible();
      await expectFit(page, "the verdict", ["[data-table]"]);
    });

    test("the result fits every screen, with the longest names", async ({ page, table }) => {
      await table.open("result", {
        lang,
        edit: ({ seats }) => ({
          seats: seats.map(({ seat }) => ({ seat, name: "쀍".repeat(16) })),
        }),
      });
      await expect(page.locator(".ranking tbody tr")).toHaveCount(4);
      const panel = page.locator(".result .panel");
      await atEachSize(page, sizes, async (size) => {
        await expect(action(page, "again"), size).toBeInViewport({ ratio: 1 });
        const overflow = () => panel.evaluate((panel) => panel.scrollWidth - panel.clientWidth);
        await expect.poll(overflow, size).toBe(0);
      });
    });

    test("four seats leave Start in view, and axe finds nothing in the dialogs", async ({
      page,
    }) => {
      await visit(page, `/halli?lang=${lang}&players=4`);
      await unfoldOptions(page);
      for (const dialog of ["settings", "head-starts"]) {
        await action(page, dialog).tap();
        await expectAccessible(page, dialog);
        await page.keyboard.press("Escape");
      }
      await page.reload();
      await atEachSize(page, sizes, async (size, [width]) => {
        await expect(action(page, "start"), size).toBeInViewport({ ratio: 1 });
        expect(await page.evaluate(() => document.documentElement.scrollWidth), size).toBe(width);
      });
    });

    test("axe finds nothing in either verdict, or in the pause menu", async ({ page, table }) => {
      await table.open("no-five", {
        lang,
        edit: ({ config }) => ({ config: { ...config, ending: TIMED } }),
      });
      const expectVerdict = async (state: string) => {
        await table.ringAndHold(1);
        await expect(table.zone(1)).toHaveAttribute("data-state", state);
        await expectAccessible(page, `a ${state} ring`);
        await table.playOn();
      };
      await expectVerdict("wrong");
      await table.flipUntil(true);
      await expectVerdict("correct");
      await table.pause();
      await expectAccessible(page, "pause");
    });
  });
}
