// Frames through each big moment, written to target/screenshots as SCREEN-moment-NAME-NUMBER.png.
import type { Page } from "@playwright/test";
import { test } from "../support/fixtures.js";
import { action, outlastTaps, visit } from "../support/page.js";
import { forEachScreen, type Shoot } from "../support/screenshot.js";
import { Alkkagi } from "../tests/alkkagi/alkkagi.js";
import { type CardGame, Cards } from "../tests/cards/cards.js";

const FRAMES = 6;

/** What shows that a moment has begun, and how many milliseconds it lasts. */
type Moments = Record<string, [selector: string, millis: number]>;

const scene = (name: string) => `[data-scene="${name}"]`;

/** The scenes to play on from, and the moments to catch in them. */
const CARD_MOMENTS: [CardGame, string[], Moments][] = [
  [
    "kariba",
    ["chase", "learn-mouse"],
    {
      trot: ['[data-gait="trot"]', 620],
      stampede: ['[data-gait="charge"]', 900],
      flee: ['[data-gait="flee"]', 1_000],
      scare: [scene("scare"), 900],
      flight: [scene("flight"), 1_200],
    },
  ],
  [
    "queens",
    ["knight-and-dragon", "learn-potion", "against-bots", "five-players"],
    {
      waking: [scene("waking"), 1_500],
      knight: ['[data-gait] > [data-actor="knight"]', 800],
      threat: [scene("threat"), 600],
      dragon: [scene("dragon"), 1_500],
      wand: [scene("wand"), 1_500],
      lullaby: [scene("lullaby"), 1_200],
      count: [`${scene("count")}:has(.counted b)`, 2_200],
      quarrel: [scene("quarrel"), 2_200],
    },
  ],
];

/** Stops every animation, and steps them all through `millis`. */
async function strip(page: Page, shoot: Shoot, name: string, millis: number) {
  const running = await page.evaluateHandle(() => {
    const unfinished = document.getAnimations();
    for (const animation of unfinished) animation.pause();
    return unfinished;
  });
  for (let frame = 0; frame < FRAMES; frame++) {
    await running.evaluate(
      (animations, time) => {
        for (const animation of animations) animation.currentTime = time;
      },
      ((frame + 0.6) * millis) / FRAMES,
    );
    await shoot(page, `moment-${name}-${frame}`, { animations: "allow" });
  }
  await running.evaluate((animations) => {
    for (const animation of animations) animation.cancel();
  });
}

/** Plays to the end, with the timers held except between moments. Each is caught once. */
async function catchMoments(cards: Cards, shoot: Shoot, moments: Map<string, [string, number]>) {
  const { page } = cards;
  const freeze = (isFrozen: boolean) =>
    page.evaluate((isFrozen) => window.testClock?.freezeTimers(isFrozen), isFrozen);
  const move = async () => {
    await freeze(false);
    await cards.uncover();
    const target = await cards.aim();
    await outlastTaps(page);
    await freeze(true);
    await cards.play(target);
  };
  await freeze(true);
  for (let steps = 0; steps < 900 && moments.size > 0 && !(await cards.isOver()); steps++) {
    for (const [name, [selector, millis]] of moments) {
      if ((await page.locator(selector).count()) === 0) continue;
      moments.delete(name);
      await strip(page, shoot, name, millis);
    }
    if ((await cards.turn.count()) > 0) await move();
    else await page.evaluate(() => window.testClock?.skipToNextTimer());
  }
}

test.use({ reducedMotion: "no-preference", actionTimeout: 10_000 });

forEachScreen((shoot) => {
  test("halli", { tag: "@halli" }, async ({ page, table, clock }) => {
    await visit(page, "/halli?players=3&seed=1");
    await clock.atOnce(async () => {
      await action(page, "start").tap();
      await strip(page, shoot, "deal", 1_200);
    });
    const seat = await table.turn();
    await table.fingers.press({ 0: await table.along(seat, 0) });
    await table.fingers.move(0, await table.along(seat, 26));
    await shoot(page, "moment-drag");
    await table.fingers.liftAll();
    for (const [name, from] of [
      ["right", "five"],
      ["wrong", "no-five"],
    ] as const) {
      await table.open(from);
      await table.ringAndHold(1);
      for (let frame = 0; frame < FRAMES; frame++) {
        await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 130)));
        await shoot(page, `moment-${name}-${frame}`, { animations: "allow" });
      }
    }
  });

  for (const [game, scenes, moments] of CARD_MOMENTS) {
    test(game, { tag: `@${game}` }, async ({ page }) => {
      const wanted = new Map(Object.entries(moments));
      for (const name of scenes)
        await catchMoments(await Cards.open(page, game, name), shoot, wanted);
      console.log(`${game} did not show: ${[...wanted.keys()].join(", ") || "nothing"}`);
    });
  }

  test("alkkagi", { tag: "@alkkagi" }, async ({ page, clock }) => {
    const game = await Alkkagi.open(page, "last-stone");
    await game.playOut();
    await page.locator("[data-slow]").waitFor();
    await clock.hold();
    for (let frame = 0; frame < FRAMES; frame++) {
      await shoot(page, `moment-last-stone-${frame}`);
      await clock.advance(380);
    }
  });
});
