// Kariba and Sleeping Queens with a table and two phones. The room crate's tests play whole games,
// and check every frame for secrets.
import { expect, test } from "../../support/fixtures.js";
import { expectStoredAsShown } from "../../support/stored.js";
import { CARD_GAMES, Cards, nextToMove, seatFamily } from "./cards.js";

test.use({ expectedNoise: /WebSocket/ });

async function reloadMidTurn(mover: Cards) {
  const before = [await mover.hand(), await mover.step()];
  await mover.turn.locator("[data-hand-card]").first().tap();
  await mover.page.reload();
  await mover.turn.waitFor();
  expect([await mover.hand(), await mover.step()]).toEqual(before);
  await mover.move();
}

for (const game of CARD_GAMES) {
  test.describe(`${game} in a room`, { tag: `@${game}` }, () => {
    test("hands are on the phones alone, and survive a reload", async ({ phone, server }) => {
      const table = await phone({ viewport: { width: 1024, height: 600 } });
      const [mum, child, watcher] = [await phone(), await phone(), await phone()];
      const code = await seatFamily(game, table, [mum, child]);
      await table.action("start").tap();
      await expect(new Cards(table.page, game).root).toHaveAttribute("data-screen", "table");
      await watcher.enter(code);
      const hands = [mum, child].map(({ page }) => new Cards(page, game));
      for (const hand of hands) {
        await expect(hand.root).toHaveAttribute("data-screen", "hand");
        await expect(hand.root.locator(".hand-card[data-hand-card]")).toHaveCount(5);
      }
      for (const { page } of [table, watcher]) {
        await expect(page.locator("[data-seat]")).toHaveCount(2);
        await expect(page.locator(".hand-card")).toHaveCount(0);
      }

      await reloadMidTurn(await nextToMove(hands));
      await table.choose("finish");
      const { winners } = await expectStoredAsShown(table.page, server);
      for (const hand of hands) await expect(hand.root).toHaveAttribute("data-winners", winners);
      expect(await server.records()).toMatchObject([
        { game, seats: [{ name: "엄마" }, { name: "Sky" }] },
      ]);
    });
  });
}
