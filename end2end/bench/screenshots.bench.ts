// Every scene of every game, at every size in both languages, written to target/screenshots.
import { readFileSync } from "node:fs";
import { expect, test } from "../support/fixtures.js";
import { GAMES, openScene, sceneFile, scenesOf } from "../support/games.js";
import { visit } from "../support/page.js";
import { forEachScreen } from "../support/screenshot.js";
import type { GameRecord } from "../support/server.js";

forEachScreen((shoot) => {
  for (const game of GAMES) {
    test(game, { tag: `@${game}` }, async ({ page, clock, server }) => {
      const result = JSON.parse(readFileSync(sceneFile(game, "result"), "utf8")) as GameRecord;
      expect((await server.upload(result)).status).toBe(200);
      await visit(page, `/records/${result.id}`);
      await page.locator("[data-seek]").last().tap();
      await shoot(page, `${game}-replay`);

      await clock.holdFromLoad();
      for (const scene of scenesOf(game)) {
        await openScene(page, game, scene);
        await shoot(page, `${game}-${scene}`);
      }
    });
  }
});
