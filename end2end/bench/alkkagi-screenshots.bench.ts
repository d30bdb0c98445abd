// Every screen of Alkkagi at every size in both languages, written to target/screenshots.
import { Alkkagi } from "../support/alkkagi.js";
import { SIZES, test } from "../support/fixtures.js";
import { shoot } from "../support/screenshot.js";
import { action, visit } from "../support/table.js";

test.describe.configure({ mode: "parallel" });

for (const lang of ["en", "ko"]) {
  for (const [width, height] of SIZES) {
    test.describe(`${width}x${height}-${lang}`, () => {
      const named = (screen: string) => `${width}x${height}-${lang}-alkkagi-${screen}`;
      test.use({ viewport: { width, height }, locale: lang });

      test("face to face", async ({ page }) => {
        await visit(page, "/");
        await shoot(page, named("menu"));
        await visit(page, "/alkkagi");
        await shoot(page, named("front"));
        await action(page, "guide").tap();
        await shoot(page, named("guide"));
        const game = await Alkkagi.start(page, "players=2&seed=1");
        await shoot(page, named("toss"));
        await action(page, "unveil").waitFor();
        await shoot(page, named("veil"));
        await action(page, "unveil").tap();
        await shoot(page, named("place"));
        await game.setOut(1);
        await game.setOut(3);
        await game.keep();
        await action(page, "unveil").tap();
        await shoot(page, named("choose"));
        await game.keep();
        await game.attack((await game.turn()) ?? 1);
        await game.pull(...(await game.bestShot((await game.turn()) ?? 1)));
        await shoot(page, named("aim"));
        await game.fingers.liftAll();
        await game.finishNow();
        await shoot(page, named("result"));
        await action(page, "record").tap();
        await page.locator("[data-seek]").last().tap();
        await shoot(page, named("replay"));
      });

      test("practice", async ({ page }) => {
        const game = await Alkkagi.practise(page);
        await action(page, "skin").tap();
        await game.play(3, "invincible");
        await game.seat(1).locator('[data-hand-card="rockfall"]').tap();
        await shoot(page, named("preview"));
        await game.seat(1).locator('[data-action="use-card"]').tap();
        await action(page, "skin").tap();
        await game.play(3, "reinforcement");
        await game.play(1, "agile");
        await shoot(page, named("practice"));
      });

      test("in a room", async ({ phone }) => {
        const device = () => phone({ viewport: { width, height }, locale: lang });
        const [host, guest] = [await device(), await device()];
        await guest.enter(await host.open("", "", "alkkagi"), "하늘");
        await guest.action("ready").tap();
        await shoot(host.page, named("lobby"));
        await host.action("start").tap();
        const boards = [await Alkkagi.on(host.page), await Alkkagi.on(guest.page)];
        for (const board of boards) await board.setOut(2);
        for (const board of boards) await board.keep();
        await boards[1]?.phase("play");
        await shoot(guest.page, named("room"));
      });
    });
  }
}
