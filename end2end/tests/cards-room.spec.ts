// Kariba and Sleeping Queens with a table and two phones.
import { type CardGame, Cards, nextToMove, seatFamily } from "../support/cards.js";
import { expect, test } from "../support/fixtures.js";
import type { Player } from "../support/player.js";

// Four pages animating for minutes would slow every test that runs beside them.
test.use({ expectedNoise: /WebSocket/, contextOptions: { reducedMotion: "reduce" } });

interface Frame {
  events: unknown[];
  view: { seat: number | null; hand: string[]; deck: unknown; step: number };
  other_views?: unknown;
}

const CARDS = {
  kariba: "mouse meerkat zebra giraffe ostrich leopard rhino elephant",
  queens: "one two three four five six seven eight nine ten king jester knight potion dragon wand",
};
const QUEENS = "rose cake rainbow starfish moon sunflower ladybug peacock cat dog pancake heart";

function framesOf({ heard }: Player): Frame[] {
  return heard.flatMap((text) => {
    const message = JSON.parse(text) as Record<string, { frame?: Frame | null }>;
    return (message.frame ?? message.sync)?.frame ?? [];
  });
}

/** Each of `names` that occurs as a value or a key. */
function mentions(value: unknown, names: string): string[] {
  return (
    JSON.stringify(value).match(new RegExp(`(?<=")(${names.replaceAll(" ", "|")})(?=")`, "g")) ?? []
  );
}

/** A card or a queen may be named only once a deed has shown it, or in the device's own hand. */
function expectNoSecrets(game: CardGame, device: Player, seat: number | null, witness: Player) {
  const [frames, publicFrames] = [framesOf(device), framesOf(witness)];
  expect(frames.length).toBeGreaterThan(20);
  for (const { events, view, other_views } of frames) {
    const earlier = publicFrames.filter((it) => it.view.step <= view.step);
    const deeds = JSON.stringify(earlier.flatMap((it) => it.events));
    const played = deeds.match(/"(played|attacked|discarded|turned_up)":\{.*?\}/g) ?? [];
    const defended = deeds.includes('"defended"') ? ["dragon", "wand"] : [];
    const spent = [
      ...(deeds.includes("summoned") ? ["king"] : []),
      ...(deeds.includes("jested") ? ["jester"] : []),
    ];
    const woken = deeds.match(/"shown":\{.*?\}/g) ?? [];
    const seen = [played, woken].flat().join().split('"').concat(defended, spent);
    const named = mentions([events, { ...view, hand: [] }], `${CARDS[game]} ${QUEENS}`);
    expect(named.filter((it) => !seen.includes(it))).toEqual([]);

    expect([view.seat, other_views, typeof view.deck]).toEqual([seat, undefined, "number"]);
    expect(view.hand.length).toBeLessThanOrEqual(seat ? 5 : 0);
    const onTheTable = earlier.at(-1)?.view;
    expect({ ...view, seat: null, hand: [] }).toEqual(onTheTable);
  }
}

/** Plays until `isTime` holds for whoever is to move, and gives that device. */
async function playUntil(
  hands: Cards[],
  isTime: (mover: Cards) => Promise<boolean>,
  timid = false,
) {
  for (;;) {
    const mover = await nextToMove(hands);
    if (!mover || (await isTime(mover))) return mover;
    await mover.move(timid);
  }
}

async function reloadMidTurn(mover: Cards | undefined) {
  if (!mover) throw new Error("the game ended first");
  const before = [await mover.hand(), await mover.step(), await mover.isAnswering()];
  await mover.turn.locator("[data-hand-card]").first().tap();
  await mover.page.reload();
  await mover.turn.waitFor();
  expect([await mover.hand(), await mover.step(), await mover.isAnswering()]).toEqual(before);
  await mover.move();
}

const INTERRUPTIONS = {
  async kariba(hands: Cards[]) {
    for (const hand of hands)
      await reloadMidTurn(await playUntil(hands, (it) => Promise.resolve(it === hand)));
  },
  async queens(hands: Cards[]) {
    await reloadMidTurn(await nextToMove(hands));
    await playUntil(hands, async (it) => (await it.page.locator(".portrait").count()) > 0);
    // Waking nobody else, they must come to an attack before the game can end.
    await reloadMidTurn(await playUntil(hands, (it) => it.isAnswering(), true));
  },
};

for (const game of ["kariba", "queens"] as const) {
  test(`${game} is played to the end through reloads, and no frame tells a secret`, async ({
    phone,
    server,
  }) => {
    test.setTimeout(900_000);
    const table = await phone({ viewport: { width: 1180, height: 820 } });
    const [mum, child, watcher] = [await phone(), await phone(), await phone()];
    const code = await seatFamily(game, table, [mum, child]);
    await table.action("start").tap();
    const onTable = new Cards(table.page, game);
    await expect(onTable.root).toHaveAttribute("data-screen", "table");
    await watcher.enter(code);
    const hands = [mum, child].map(({ page }) => new Cards(page, game));
    for (const hand of hands) {
      await expect(hand.root).toHaveAttribute("data-screen", "hand");
      expect(await hand.hand()).toHaveLength(5);
    }
    for (const { page } of [table, watcher])
      await expect(page.locator(".hand-card")).toHaveCount(0);

    await INTERRUPTIONS[game](hands);
    await playUntil(hands, () => Promise.resolve(false));

    await expect(table.page.locator("[data-save]")).toHaveAttribute("data-save", "saved");
    const winners = (await onTable.root.getAttribute("data-winners")) ?? "";
    expect(winners).toMatch(/^(1|3|1,3)$/);
    for (const hand of hands) await expect(hand.root).toHaveAttribute("data-winners", winners);
    const [record] = await server.records();
    expect(record).toMatchObject({ game, seats: [{ name: "엄마" }, { name: "Sky" }] });
    for (const [device, seat] of [
      [table, null],
      [watcher, null],
      [mum, 1],
      [child, 3],
    ] as const) {
      expectNoSecrets(game, device, seat, table);
      expect(device.heard.join()).not.toContain(record?.seed);
    }
  });
}

test("a seat is played from the table behind a cover, and a phone's hand never reaches it", async ({
  phone,
}) => {
  const [table, mum] = [await phone({ viewport: { width: 1180, height: 820 } }), await phone()];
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
    await mover?.move();
    movers.push(mover);
  }
  expect(new Set(movers).size).toBe(2);
  expect(table.heard.join()).not.toContain('"seat":1,"hand"');
});
