// How quickly a card is picked, and a move begins to be shown.
import { test } from "../../support/fixtures.js";
import { CARD_GAMES, Cards } from "../../tests/cards/cards.js";
import { trace } from "../trace.js";

const MOVES = 12;

test.use({ isRealTime: true, reducedMotion: "no-preference" });

for (const game of CARD_GAMES) {
  test(`${game}, against a bot`, { tag: `@${game}` }, async ({ browser, page }) => {
    const cards = await Cards.start(page, game, "players=2&bots=easy&seed=1");
    await trace(browser, page, { touch: "click", answered: ".card-felt" }, async () => {
      for (let moves = 0; moves < MOVES && (await cards.nextTurn()); moves++) await cards.move();
    });
  });
}
