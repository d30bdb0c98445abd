import { test } from "../../support/fixtures.js";
import { driverOf, GAMES, openScene, scenesOf } from "../../support/games.js";
import { action } from "../../support/page.js";
import { expectAccessible, expectSoundPage, type Screens } from "../../support/screens.js";

export default function gameScreens({ sizes, lang, isThorough }: Screens): void {
  for (const game of GAMES) {
    const scenes = isThorough ? scenesOf(game) : ["start", "result"];

    test.describe(`${game} in ${lang}`, { tag: `@${game}` }, () => {
      test("its pages fit, and they and its scenes are accessible", async ({ page, clock }) => {
        for (const path of [...(await driverOf(game)).otherPages, `/${game}`])
          await expectSoundPage(page, `${path}?lang=${lang}`, sizes);
        await action(page, "guide").tap();
        await expectAccessible(page, "guide");

        await clock.holdFromLoad();
        for (const scene of scenes) {
          await openScene(page, game, scene, { lang });
          await expectAccessible(page, scene);
        }
      });
    });
  }
}
