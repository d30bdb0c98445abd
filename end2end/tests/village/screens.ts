import { expectFit } from "../../support/fit.js";
import { expect, test } from "../../support/fixtures.js";
import {
  atEachSize,
  expectAccessible,
  expectSoundPage,
  layoutFaults,
  type Screens,
} from "../../support/screens.js";
import { enterGolden, SMALL, TABLE, talkTo, tapEach } from "./village.js";

const CONTROLS = [".clock", ".banner", ".minimap", ".joystick", ".tabs", ".use", ".small-actions"];

export default function villageScreens({ sizes, lang, isThorough }: Screens): void {
  // English has the longer words, so the quick run looks at that.
  const query = `lang=${isThorough ? lang : "en"}`;

  const rarer = isThorough ? ["status", "bag", "album", "log"] : [];

  test.describe(`the village's screens in ${lang}`, { tag: "@village" }, () => {
    test.use(SMALL);

    test("the front page and the controls fit, and are accessible", async ({ page, clock }) => {
      await expectSoundPage(page, `/village?lang=${lang}`, sizes);
      await enterGolden(page, query);
      await clock.hold();
      await expectAccessible(page, "the village");
      await atEachSize(page, sizes, async (size) => {
        expect(await layoutFaults(page, CONTROLS), size).toEqual([]);
      });
      await expectFit(page, "the village", [TABLE]);
    });

    test("a dialogue and the panels fit, and are accessible", async ({ page, clock }) => {
      await enterGolden(page, query);
      await talkTo(page, "4242");
      await tapEach(page, "give");
      await clock.hold();
      const expectSound = async (name: string) => {
        await expectAccessible(page, name);
        await expectFit(page, name, [".sheet"]);
      };
      await expectSound("a dialogue");
      await page.keyboard.press("Escape");
      for (const name of [...rarer, "discoveries", "neighbours", "roster"]) {
        await page.locator(`[data-action="${name}"]`).dispatchEvent("click");
        await expectSound(name);
      }
    });
  });
}
