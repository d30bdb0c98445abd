import type { Page } from "@playwright/test";
import { expectFit } from "../../support/fit.js";
import { expect, test } from "../../support/fixtures.js";
import { action } from "../../support/page.js";
import { atEachSize, expectAccessible, layoutFaults, type Screens } from "../../support/screens.js";
import { Alkkagi } from "./alkkagi.js";

const PARTS = [
  ".goban",
  ".alkkagi-plate",
  ".alkkagi-advice",
  ".alkkagi-tray > *",
  ".alkkagi-tools",
];

export default function alkkagiScreens({ sizes, lang }: Screens): void {
  const expectTidy = (page: Page) =>
    atEachSize(page, sizes, async (size) => {
      expect(await layoutFaults(page, PARTS), size).toEqual([]);
    });

  test.describe(`Alkkagi in ${lang}`, { tag: "@alkkagi" }, () => {
    test("setting out is accessible, and nothing is clipped or overlaps", async ({ page }) => {
      const game = await Alkkagi.open(page, "hand-over", { lang });
      await expectAccessible(page, "hand-over");
      await action(page, "unveil").tap();
      await expectAccessible(page, "placing");
      await expectTidy(page);
      await game.setOut();
      await action(page, "unveil").tap();
      await expectTidy(page);
      await game.setOut();
      await game.phase("choose");
      await action(page, "unveil").tap();
      await expectAccessible(page, "choosing");
      await expectFit(page, "choosing", [".alkkagi-sheet"]);
    });

    test("the practice board is tidy, and full power is on the screen", async ({ page }) => {
      const game = await Alkkagi.practise(page, `lang=${lang}`);
      await expectFit(page, "practice", ["[data-table]"]);
      await expectTidy(page);
      await atEachSize(page, sizes, async (size) => {
        const stone = await game.onScreen(await game.stone(0));
        await game.fingers.press({ 0: stone });
        await game.fingers.move(0, { x: 8, y: stone.y });
        await expect(page.locator(".aim"), size).toHaveText("100");
        await game.fingers.move(0, stone);
        await game.fingers.liftAll();
      });
    });
  });
}
