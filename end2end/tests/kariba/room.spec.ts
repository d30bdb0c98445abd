import { expect, test } from "../../support/fixtures.js";
import { Cards, nextToMove, seatFamily } from "../cards/cards.js";

interface View {
  seat: number | null;
  hand: string[];
}

test.describe("Kariba in a room", { tag: "@kariba" }, () => {
  test("a seat is played from the table behind a cover, and a phone's hand never reaches it", async ({
    phone,
  }) => {
    const [table, mum] = [await phone({ viewport: { width: 1024, height: 600 } }), await phone()];
    await seatFamily("kariba", table, [mum]);
    await table.action("add-player").tap();
    await table.action("start").tap();
    const [onTable, inHand] = [new Cards(table.page, "kariba"), new Cards(mum.page, "kariba")];
    await expect(onTable.seat(3).locator(".hand-card")).toHaveCount(5);
    await expect(onTable.seat(1).locator(".hand-card")).toHaveCount(0);
    expect(await onTable.hand()).toEqual([]);
    await onTable.uncover();
    const movers = [];
    for (let turn = 0; turn < 2; turn++) {
      const mover = await nextToMove([onTable, inHand]);
      await mover.move();
      movers.push(mover);
    }
    expect(new Set(movers).size).toBe(2);
    const views = table
      .frames<View>()
      .flatMap(({ view, other_views = [] }) => [view, ...other_views.map(([, other]) => other)]);
    const holders = views.filter(({ hand }) => hand.length > 0).map(({ seat }) => seat);
    expect(new Set(holders)).toEqual(new Set([3]));
  });
});
