// The card games in a room, at every size in both languages.
import { test } from "../../support/fixtures.js";
import { forEachScreen } from "../../support/screenshot.js";
import { CARD_GAMES, Cards, nextToMove, seatFamily } from "../../tests/cards/cards.js";

forEachScreen((shoot) => {
  for (const game of CARD_GAMES) {
    test(game, { tag: `@${game}` }, async ({ phone }) => {
      const [table, first, second] = [await phone(), await phone(), await phone()];
      await seatFamily(game, table, [first, second]);
      await table.action("add-bot").tap();
      await shoot(table.page, `room-${game}-lobby`);
      await table.action("start").tap();
      const hands = [first, second].map(({ page }) => new Cards(page, game));
      for (let moves = 0; moves < 5; moves++) await (await nextToMove(hands)).move();
      const mover = await nextToMove(hands);
      await mover.aim();
      await shoot(mover.page, `room-${game}-hand`);
      await shoot(table.page, `room-${game}-table`);
    });
  }
});
