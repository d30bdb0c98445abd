// What every game promises a child who cannot read.
import { expect, test } from "../../support/fixtures.js";
import { driverOf, GAMES } from "../../support/games.js";
import { hideText, tapAtHand, waitForHand } from "../../support/hand.js";
import { action, finishNow, visit } from "../../support/page.js";
import { addPerson } from "../../support/people.js";
import { expectStoredAsShown } from "../../support/stored.js";

for (const game of GAMES) {
  test.describe(game, { tag: `@${game}` }, () => {
    test("with no text, the hand leads through the first round to a result", async ({
      page,
      server,
    }) => {
      test.slow();
      // Drawing costs by the pixel.
      await page.setViewportSize({ width: 360, height: 640 });
      await hideText(page);
      // The menu's hand points at the first game that has not been played.
      const notes = GAMES.filter((other) => other !== game).map((other) => [`${other}.learnt`, 1]);
      await page.addInitScript((notes) => {
        const family = JSON.stringify({ format: 1, guest: { notes } });
        localStorage.setItem(
          "tablegame.family",
          localStorage.getItem("tablegame.family") ?? family,
        );
      }, notes);
      await visit(page, "/");

      const [paths, banners] = [new Array<string>(), new Set<string>()];
      for (let target; (target = await waitForHand(page));) {
        paths.push(new URL(page.url()).pathname);
        for (const words of await page.locator(".first-round-banner p").allTextContents())
          banners.add(words);
        await tapAtHand(page, target);
      }
      const pages = paths.filter((path, index) => path !== paths[index - 1]);
      expect(pages).toEqual(["/", `/${game}`, `/${game}/learn`, `/${game}`]);
      expect(banners.size).toBeGreaterThan(4);
      expect([...banners].join()).not.toContain("try that again");
      expect(await expectStoredAsShown(page, server)).toMatchObject({ game });
    });

    test("a child has a head start against a parent, and a guest has none", async ({
      page,
      server,
    }) => {
      // eslint-disable-next-line playwright/no-skipped-test -- A party has nobody to get ahead of.
      test.skip((await driverOf(game)).result === "party", "it has no rivals");
      await visit(page, `/${game}`);
      await expect(page.locator('.seat-map [data-art="gift"]')).toHaveCount(0);
      await addPerson(page, "하늘", { isChild: true });
      await addPerson(page, "엄마");
      await expect(page.locator('[data-sitter="하늘"] [data-art="gift"]').first()).toBeVisible();
      await expect(page.locator('[data-sitter="엄마"] [data-art="gift"]')).toHaveCount(0);
      await action(page, "start").tap();
      await expect(page.locator('[data-table] :is([data-art="gift"], [data-slowed])')).toHaveCount(
        1,
      );
      await finishNow(page);
      await expectStoredAsShown(page, server);
      await action(page, "record").tap();
      await expect(page.locator('[data-mark="head-starts"]')).toBeVisible();
    });
  });
}
