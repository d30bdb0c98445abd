// The card games on one device.
import type { Page } from "@playwright/test";
import { Cards, fastForward, nextToMove } from "../support/cards.js";
import { expect, SIZES, test } from "../support/fixtures.js";
import { action, visit } from "../support/table.js";
import { centreOf, Fingers } from "../support/touch.js";

const hint = (page: Page) => page.locator('.card-caption[data-kind="hint"]');
const pile = (page: Page, animal: string) => page.locator(`[data-animal="${animal}"]`);

async function startOpenHanded(...args: Parameters<typeof Cards.start>): Promise<Cards> {
  const cards = await Cards.start(...args);
  await cards.uncover();
  return cards;
}

for (const game of ["kariba", "queens"] as const) {
  test(`${game} alone is one tap, survives a reload, and ends in the book`, async ({
    page,
    server,
  }) => {
    test.slow();
    await page.clock.install();
    await visit(page, "/");
    await page.locator(`[data-game="${game}"]`).tap();
    await action(page, "start").tap();
    const cards = new Cards(page, game);
    await (await nextToMove([cards], fastForward(page)))?.move();
    await nextToMove([cards], fastForward(page));
    const before = [await cards.hand(), await cards.step()];
    await page.reload();
    await action(page, "resume").tap();
    await cards.turn.waitFor();
    expect([await cards.hand(), await cards.step()]).toEqual(before);

    while (await nextToMove([cards], fastForward(page))) await cards.move();
    const scores = await page.locator(".ranking tbody td:last-child").allTextContents();
    await action(page, "record").tap();
    expect(await server.records()).toMatchObject([
      { game, seats: [{}, { bot: "easy" }, { bot: "easy" }] },
    ]);
    await page.locator(".results").waitFor();
    const booked = await page.locator(".results tbody td:first-of-type").allTextContents();
    expect(booked.sort()).toEqual(scores.sort());

    await page.locator('[name="position"]').press("End");
    await expect(cards.root).toHaveAttribute("data-phase", "over");
    expect((await page.locator("[data-score]").allTextContents()).sort()).toEqual(scores);
    await page.locator("[data-seek]").first().tap();
    await expect(page.locator(".score-pop").first()).toBeVisible();
    await expect(page.locator(".hand-card")).toHaveCount(0);
  });

  for (const players of [2, 4, 5].slice(0, game === "kariba" ? 2 : 3)) {
    test(`${players} ${game} players fit every screen, with nothing covered`, async ({ page }) => {
      await visit(page, `/${game}?players=${players}`);
      await page.locator('[name="expert"], [name="sixteen"]').last().check();
      await action(page, "start").tap();
      await new Cards(page, game).turn.waitFor();
      for (const [width, height] of SIZES) {
        await page.setViewportSize({ width, height });
        const faults = () =>
          page.locator(".card-felt button:not(.pond)").evaluateAll((buttons) =>
            buttons.flatMap((button) => {
              const { left, top, right, bottom } = button.getBoundingClientRect();
              const corners = [left + 9, right - 9].flatMap((x) =>
                [top + 9, bottom - 9].map((y) => document.elementFromPoint(x, y)),
              );
              const isClear = corners.every((it) => button.contains(it));
              const isRoomy = Math.min(right - left, bottom - top) >= 36;
              return isClear && isRoomy ? [] : button.ariaLabel;
            }),
          );
        await expect.poll(faults, `${width}x${height}`).toEqual([]);
      }
    });
  }
}

test("Kariba shows what a play would take, and then one thing at a time", async ({ page }) => {
  const cards = await startOpenHanded(page, "kariba", "players=2&seed=20");
  await cards.put(["meerkat"], "place-1");
  await cards.put(["giraffe"], "confirm");
  await cards.card("giraffe").tap();
  expect(await cards.lit()).toContain("place-3");
  await expect(page.locator(".prize")).toHaveCount(0);
  await cards.spot("place-7").tap();
  await expect(hint(page)).toHaveText("Each animal goes to its own place.");
  await cards.card("giraffe").tap();
  await expect(pile(page, "meerkat").locator(".prize")).toHaveText("+1");
  await expect(cards.turn).toContainText("This takes 1 meerkat!");

  const story = cards.root.evaluate(
    (root) =>
      new Promise((resolve) => {
        const seen = new Set<string>();
        new MutationObserver(() => {
          for (const it of root.querySelectorAll<HTMLElement>(".card-flight > *, .score-pop"))
            seen.add(it.dataset.card ?? (it.dataset.art ? "chase" : it.textContent));
          if (seen.has("back")) resolve([...seen]);
        }).observe(root, { childList: true, subtree: true });
      }),
  );
  await cards.spot("middle").tap({ position: { x: 60, y: 120 } });
  expect(await story).toEqual(["giraffe", "chase", "meerkat", "+1", "back"]);
  await expect(page.getByRole("status")).toHaveText("Heart took 1 meerkat!");
});

test("a card is played by dragging, and a drop elsewhere returns it", async ({ page }) => {
  const cards = await Cards.start(page, "kariba", "bots=easy&seed=20");
  const hand = await cards.hand();
  await cards.drag(cards.card("mouse"), await centreOf(cards.seat(3)));
  await expect(page.locator(".card-ghost")).toHaveCount(0);
  await cards.drag(cards.card("leopard"), await centreOf(cards.spot("place-0")));
  await expect(hint(page)).toBeVisible();
  expect([await cards.hand(), await cards.step()]).toEqual([hand, "1"]);

  await cards.card("giraffe").tap();
  await cards.drag(cards.card("giraffe"), await centreOf(cards.spot("place-3")));
  await expect(pile(page, "giraffe")).toHaveAttribute("data-count", "2");
});

test("a move made while the last is being shown is kept, and made once", async ({
  page,
  table,
}) => {
  const cards = await startOpenHanded(page, "kariba", "players=2&seed=2");
  await table.clock.hold();
  await cards.put(["mouse"], "confirm");
  await cards.seat(3).locator('[data-hand-card="giraffe"]').first().tap();
  for (let tap = 0; tap < 3; tap++) await cards.spot("place-3").tap();
  await expect(cards.spot("place-3")).toHaveAttribute("data-waiting");
  await expect(cards.root).toHaveAttribute("data-phase", "show");
  await table.clock.release();
  await expect(pile(page, "giraffe")).toHaveAttribute("data-count", "1");
  await expect(cards.seat(1)).toHaveAttribute("data-turn");
  await cards.put(["rhino"], "confirm");
  await expect(cards.seat(3)).toHaveAttribute("data-turn");
  await expect(pile(page, "giraffe")).toHaveAttribute("data-count", "1");
});

test("a covered hand shows only while the eye is held, and its seat is chimed for", async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.vibrate = (pattern) => Boolean((document.title = `buzz ${JSON.stringify(pattern)}`));
  });
  const cards = await Cards.start(page, "kariba", "players=2&seed=2");
  await expect(page).toHaveTitle("buzz [60,60,120]");
  await expect(page.locator('.hand-card [data-card="back"]')).toHaveCount(10);
  await expect(cards.turn.locator(".card-caption")).toContainText("Hold the eye");
  const fingers = await Fingers.on(page);
  await fingers.press({ 0: await centreOf(cards.turn.locator('[data-action="peek"]')) });
  await expect
    .poll(async () => (await cards.hand()).sort().join())
    .toBe("elephant,leopard,leopard,mouse,rhino");
  await fingers.liftAll();
  await expect.poll(() => cards.hand()).toEqual([]);

  await cards.seat(3).locator(".hand-card").first().tap();
  await expect(hint(page)).toHaveText("It is not your turn yet.");
  await cards.turn.locator(".hand-card").last().tap();
  await expect.poll(() => cards.hand()).toHaveLength(1);
});

test("a tap on a bot's seat seats a person, and the next empties it", async ({ page }) => {
  await visit(page, "/kariba");
  const choice = page.locator('.seat-choice[data-owner="3"]');
  const seat = choice.locator('[data-action="seat"]');
  await expect(choice).toHaveAttribute("data-bot", "easy");
  await seat.tap();
  await expect(choice).not.toHaveAttribute("data-bot");
  await expect(action(page, "start")).toHaveText("Start");
  await seat.tap();
  await expect(seat).toHaveAttribute("aria-pressed", "false");
});

test("an expert picks each new card, and a time limit plays for the slow", async ({ page }) => {
  await page.clock.install();
  await visit(page, "/kariba?bots=easy&seed=2");
  await page.locator('[name="expert"][value="true"]').check();
  await page.locator('[name="limit"][value="15"]').check();
  await action(page, "start").tap();
  const cards = new Cards(page, "kariba");
  await cards.put(["leopard", "leopard"], "confirm");
  await expect.poll(() => cards.lit()).toEqual(["deck", "piece-0", "piece-1", "piece-2"]);
  const wanted = await cards.spot("piece-1").locator("[data-card]").getAttribute("data-card");
  await cards.spot("piece-1").tap();
  await expect(page.getByRole("status")).toHaveText(`Heart picked up 1 ${wanted}.`);
  await expect(cards.turn.getByRole("timer")).toBeVisible();
  await page.clock.runFor(15_000);
  await expect(page.locator(".card-log")).toContainText("Heart ran out of time.");
  expect(await cards.hand()).toHaveLength(5);
});

test("Sleeping Queens shows the sum as it is picked, and says why a discard is refused", async ({
  page,
}) => {
  const cards = await Cards.start(page, "queens", "bots=easy&seed=3");
  for (const card of ["2", "4", "5"]) await cards.card(card).tap();
  await expect(cards.spot("confirm")).toHaveText("2 + 4 ≠ 5");
  await cards.spot("middle").tap();
  await expect(hint(page)).toHaveText("The small numbers must add up to the biggest.");
  await cards.spot("place-0").tap();
  await expect(hint(page)).toHaveText("Only a king can wake a queen.");
  await page.locator('[data-hand-card="4"]').tap();
  await cards.card("7").tap();
  await expect(cards.spot("confirm")).toHaveText("2 + 5 = 7");
  await cards.play(cards.spot("confirm"));
  await expect(page.getByRole("status")).toHaveText("Heart discarded 2 + 5 = 7.");
});

test("a king wakes a queen, a dragon keeps her, and a knight takes her", async ({ page }) => {
  const cards = await startOpenHanded(page, "queens", "players=2&seed=4");
  const [mine, theirs] = [cards.seat(1).locator(".portrait"), cards.seat(3).locator(".portrait")];
  await cards.drag(cards.card("king"), await centreOf(cards.spot("middle")));
  await expect(hint(page)).toHaveText("Tap a sleeping queen to wake her.");
  await cards.spot("place-0").tap();
  await expect(mine).toHaveCount(1);
  await cards.put(["king"], "place-2");
  await cards.card("knight").tap();
  await mine.tap();
  await expect(hint(page)).toHaveText("That queen is your own.");
  await cards.play(theirs);
  await cards.play(cards.seat(3).locator('[data-spot="confirm"]'));
  await expect(page.getByRole("status")).toHaveText("Clover's dragon stops the knight!");
  await cards.drag(cards.card("knight"), await centreOf(mine));
  await cards.seat(1).locator('[data-spot="decline"]').tap();
  await expect(theirs).toHaveCount(2);
  await expect(cards.seat(1).locator("[data-score]")).toHaveAttribute("data-score", "0");
});

test("on a phone held sideways, the others' queens can be seen", async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await page.clock.install();
  const cards = await Cards.start(page, "queens", "seed=3&bots=hard,hard");
  const queen = page.locator(".card-others .portrait").first();
  await nextToMove([cards], fastForward(page));
  while (!(await queen.count())) {
    await cards.move();
    await nextToMove([cards], fastForward(page));
  }
  await expect.poll(async () => (await queen.boundingBox())?.width).toBeGreaterThan(24);
  await expect(page.locator(".card-others .card-seat:has(.portrait) .name").first()).toBeVisible();
});
