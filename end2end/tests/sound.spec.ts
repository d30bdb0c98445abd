import type { Page } from "@playwright/test";
import { Alkkagi, CARDS } from "../support/alkkagi.js";
import { Cards } from "../support/cards.js";
import { expect, test } from "../support/fixtures.js";

interface Played {
  buffer: AudioBuffer;
  /** Seconds of game time, which the test's clock can hold. */
  at: number;
  gain: number;
}

declare global {
  interface Window {
    played: Played[];
  }
}

/** Notes every sound that is started, at the loudness that the volume setting gives it. */
async function listen(page: Page, volume: number) {
  await page.addInitScript((volume) => {
    localStorage.setItem("tablegame.settings", JSON.stringify({ format: 1, volume }));
    window.played = [];
    const sources = AudioBufferSourceNode.prototype;
    sources.connect = function (this: AudioBufferSourceNode, to: GainNode) {
      if (this.context instanceof AudioContext && this.buffer) {
        window.played.push({
          buffer: this.buffer,
          at: performance.now() / 1000,
          gain: to.gain.value,
        });
      }
      return Reflect.apply<AudioNode, [GainNode], AudioNode>(
        Reflect.get(AudioNode.prototype, "connect") as never,
        this,
        [to],
      );
    } as typeof sources.connect;
  }, volume);
}

/** Renders each distinct sound alone, and all of them as they overlapped; gives their peaks. */
function render(page: Page) {
  return page.evaluate(async () => {
    const peakOf = async (sounds: Played[]) => {
      const start = Math.min(...sounds.map(({ at }) => at));
      const end = Math.max(...sounds.map(({ at, buffer }) => at + buffer.duration));
      const context = new OfflineAudioContext(1, Math.ceil((end - start) * 44_100), 44_100);
      for (const { buffer, at, gain } of sounds) {
        const source = new AudioBufferSourceNode(context, { buffer });
        source.connect(new GainNode(context, { gain })).connect(context.destination);
        source.start(at - start);
      }
      const samples = (await context.startRendering()).getChannelData(0);
      return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
    };
    const distinct = [...new Map(window.played.map((it) => [it.buffer, it])).values()];
    const alone = await Promise.all(distinct.map((sound) => peakOf([sound])));
    return { alone, together: await peakOf(window.played) };
  });
}

test("at full volume, no sound is silent and no mix is clipped", async ({ page, table }) => {
  await listen(page, 100);
  await table.start("players=2&seed=1&pace=0");
  for (const five of [false, true]) {
    await table.flipUntil(five);
    await table.ringAndHold(1);
    await table.playOn();
  }
  await table.pause();
  await page.keyboard.press("Enter");
  await table.turn();
  await table.finishNow();

  const { alone, together } = await render(page);
  // Riffle, swish, tap, bell, boo, fanfare, countdown and tune.
  expect(alone).toHaveLength(8);
  expect(Math.min(...alone)).toBeGreaterThan(0.08);
  expect(together).toBeLessThan(1);
});

test("the card games chime for a turn, and are neither silent nor clipped", async ({ page }) => {
  await listen(page, 100);
  const cards = await Cards.start(page, "queens", "players=2&seed=4");
  await cards.uncover();
  await cards.put(["king"], "place-0");
  await cards.put(["king"], "place-2");
  for (let move = 0; move < 2; move++) {
    await cards.turn.waitFor();
    await cards.move();
  }
  await cards.finishNow();

  const { alone, together } = await render(page);
  // Riffle, chime, tap, swish, harp, fanfare, bugle, roar and tune.
  expect(alone).toHaveLength(9);
  expect(Math.min(...alone)).toBeGreaterThan(0.08);
  expect(together).toBeLessThan(1);
});

test("a clack follows the force of the hit, and each card has its own sound", async ({ page }) => {
  const [clacks, game] = [[] as number[], await Alkkagi.on(page)];
  await listen(page, 100);
  for (const pull of [150, 115]) {
    await Alkkagi.practise(page);
    await game.shoot(3, { x: 0, y: pull });
    await game.phase("play");
    // After the flick.
    clacks.push(await page.evaluate(() => window.played[1]?.gain ?? 0));
  }
  const [hard = 0, soft = 0] = clacks;
  expect(soft).toBeGreaterThan(0);
  expect(hard).toBeGreaterThan(1.5 * soft);

  await Alkkagi.practise(page);
  for (const [index, card] of CARDS.entries()) await game.play(index % 2 ? 3 : 1, card);
  const { alone } = await render(page);
  expect(alone).toHaveLength(5);
  expect(Math.min(...alone)).toBeGreaterThan(0.08);
  expect(Math.max(...alone)).toBeLessThan(1);
});

test("the bell sounds inside the touch's own event", async ({ page, table }) => {
  await listen(page, 100);
  await table.start("players=2&seed=1&pace=0");
  await table.flip();
  const atBubble = await page.evaluateHandle(() => {
    const seen = { sounds: -1, state: "" };
    window.played = [];
    addEventListener("pointerdown", ({ target }) => {
      Object.assign(seen, {
        sounds: window.played.length,
        state: (target as HTMLElement).dataset.state,
      });
    });
    return seen;
  });
  await table.ring(1);
  await expect.poll(() => atBubble.jsonValue()).toEqual({ sounds: 1, state: "lit" });
});

test("at zero volume nothing is played", async ({ page, table }) => {
  await listen(page, 0);
  await table.start("players=2&seed=1&pace=0");
  await table.flip();
  await table.ringAndHold(1);
  expect(await page.evaluate(() => window.played.length)).toBe(0);
});
