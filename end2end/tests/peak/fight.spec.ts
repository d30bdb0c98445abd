// A fight on one screen. In the scene, Pudding Dog holds three Bops against two Puffs that hit 3.
import { skipUntil } from "../../support/clock.js";
import { expect, test } from "../../support/fixtures.js";
import { openScene } from "../../support/games.js";
import { action, visit } from "../../support/page.js";
import { centreOf, Fingers } from "../../support/touch.js";
import { installVoices, spoken } from "../../support/voice.js";
import {
  card,
  carry,
  drag,
  expectEnergy,
  expectHearts,
  hero,
  inPhase,
  monster,
  tapEach,
} from "./peak.js";

test.describe("a fight", { tag: "@peak" }, () => {
  test.use({ viewport: { width: 390, height: 800 } });

  test("an Attack shows its picture and then its damage, and nothing else is taken meanwhile", async ({
    page,
    clock,
  }) => {
    await openScene(page, "peak", "fight");
    const fingers = await Fingers.on(page);
    await clock.hold();
    await clock.atOnce(async () => {
      await carry(fingers, card(page, "bop"), monster(page, 1));
      await expect(monster(page, 1)).toHaveAttribute("data-aimed");
      await expect(monster(page, 1).locator(".after")).toHaveText("5");
      await fingers.lift(1);
      await expectEnergy(page, 2);
      await expect(monster(page, 1).locator(".cover .picture")).toHaveCSS("width", "96px");
      await action(page, "end-turn").tap();
      await drag(page, card(page, "bop"), monster(page, 0));
      await expectHearts(page, 8, 8);

      await skipUntil(page, ".damage");
      await expect(monster(page, 1).locator(".damage")).toHaveText("-3");
      await expectHearts(page, 8, 5);
      await skipUntil(page, ".monsters:not(:has(.damage))");
    });
    await expectEnergy(page, 2);
    await expect(page.locator(inPhase("fight"))).toBeVisible();
    await expect(monster(page, 1)).toHaveAttribute("data-target");
  });

  test("a Skill goes upward, the monsters act in turn, and Shield blocks", async ({
    page,
    clock,
  }) => {
    await openScene(page, "peak", "fight");
    await expect(page.locator(".toll")).toHaveText("-6");
    await drag(page, card(page, "cushion"), { x: 30, y: 800 - 320 });
    await expectEnergy(page, 3);
    await drag(page, card(page, "cushion"), { x: 30, y: 800 - 321 });
    await expect(hero(page).locator("[data-count=shield]")).toHaveText("3");
    await expect(page.locator(".toll")).toHaveText("-3");

    await clock.hold();
    await clock.atOnce(async () => {
      await action(page, "end-turn").tap();
      await expect(page.locator(inPhase("monsters"))).toBeVisible();
      await expect(page.locator("[data-hand-card]")).toHaveCount(0);
      await expect(monster(page, 0).locator(".turn-frame")).toHaveCSS("height", "108px");
      await skipUntil(page, ".hero .damage");
      await expect(hero(page).locator(".damage")).toHaveText("Blocked");
      await skipUntil(page, '[data-place="1"] .turn-frame');
      await expect(hero(page)).toHaveAttribute("data-hero-hearts", "30");
      await skipUntil(page, ".hero .damage:not(.blocked)");
      await expect(hero(page)).toHaveAttribute("data-hero-hearts", "27");
      await skipUntil(page, inPhase("fight"));
    });
    await expect(page.locator("[data-hand-card]")).toHaveCount(5);
  });

  test("a lost finger, Escape, a turned screen or a drop on the hand returns the card", async ({
    page,
  }) => {
    await openScene(page, "peak", "fight");
    const fingers = await Fingers.on(page);
    const [bop, puff] = [card(page, "bop"), monster(page, 0)];
    await carry(fingers, bop, puff);
    await fingers.liftAll("touchCancel");
    await expect(bop).toHaveAttribute("data-state", "idle");

    await carry(fingers, bop, puff);
    await expect(bop).toHaveAttribute("data-state", "aimed");
    await page.keyboard.press("Escape");
    await expect(bop).toHaveAttribute("data-state", "idle");
    await fingers.lift(1);

    await carry(fingers, bop, puff);
    await page.setViewportSize({ width: 390, height: 790 });
    await expect(bop).toHaveAttribute("data-state", "idle");
    await fingers.lift(1);

    await carry(fingers, bop, puff);
    await fingers.press({ 2: await centreOf(card(page, "cushion")) });
    await fingers.move(2, { x: 200, y: 100 });
    await fingers.lift(2);
    for (const other of [monster(page, 1), action(page, "end-turn")])
      await fingers.tap(await centreOf(other));
    await expect(bop).toHaveAttribute("data-state", "aimed");
    await fingers.move(1, await centreOf(card(page, "cushion")));
    await fingers.lift(1);
    await expect(bop).toHaveAttribute("data-state", "idle");
    await expectEnergy(page, 3);
  });

  test("taps and keys play too, and a beaten monster can no longer be hit", async ({ page }) => {
    await openScene(page, "peak", "fight");
    await card(page, "bop").tap();
    await expect(page.locator(".figure[data-lit]")).toHaveCount(2);
    await expectEnergy(page, 3);
    await monster(page, 0).tap();
    await expectHearts(page, 5, 8);

    for (const key of ["1", "ArrowRight", "Escape", "Enter", "1", "ArrowRight", "ArrowRight"])
      await page.keyboard.press(key);
    await expect(monster(page, 0)).toHaveAttribute("data-aimed");
    await page.keyboard.press("Enter");
    await expectHearts(page, 2, 8);
    await tapEach(page, card(page, "bop"), monster(page, 0));
    await skipUntil(page, '[data-state="gone"]');
    await expect(page.locator("[data-monster]")).toHaveCount(1);

    await tapEach(page, card(page, "cushion"));
    await expect(page.locator(".explanation")).toHaveText("Not enough energy.");
    await expect(page.locator(".end-turn")).toHaveAttribute("data-state", "due");
    await page.keyboard.press("e");
    await skipUntil(page, '[data-energy="3"]');
    await expect(hero(page)).toHaveAttribute("data-hero-hearts", "27");
  });

  test("after a reload or Back in the middle of an attack, its damage has landed once", async ({
    page,
    clock,
  }) => {
    const nextHand = async () => {
      await expectHearts(page, 5, 8);
      await expectEnergy(page, 2);
      await tapEach(page, action(page, "end-turn"));
      await skipUntil(page, '[data-energy="3"]');
      const cards = page.locator("[data-hand-card]");
      return cards.evaluateAll((all: HTMLElement[]) => all.map(({ dataset }) => dataset.item));
    };
    await openScene(page, "peak", "fight");
    await drag(page, card(page, "bop"), monster(page, 0));
    const undisturbed = await nextHand();

    for (const isBack of [false, true]) {
      await visit(page, "/about");
      await openScene(page, "peak", "fight");
      await clock.atOnce(async () => {
        await drag(page, card(page, "bop"), monster(page, 0));
        await expect(page.locator(".cover")).toBeVisible();
        if (isBack) await page.goBack();
        await visit(page, "/peak");
      });
      await action(page, "resume").tap();
      expect(await nextHand()).toEqual(undisturbed);
    }
  });

  test("holding a monster explains it aloud, leaves it uncovered, and presses nothing", async ({
    page,
  }) => {
    await installVoices(page);
    await page.addInitScript(() => {
      localStorage.setItem("tablegame.settings", '{"format":1,"read_aloud":true}');
    });
    await openScene(page, "peak", "fight", { lang: "ko" });
    const fingers = await Fingers.on(page);
    await fingers.press({ 1: await centreOf(monster(page, 0)) });
    await skipUntil(page, ".explanation");
    const words = "먼지뭉치. 하트 8개. 이번에 할 일은 공격 3이에요.";
    await expect(page.locator(".explanation")).toHaveText(words);
    await expect.poll(() => spoken(page)).toContain(`korean: ${words}`);
    const [bubble, monsters] = await Promise.all(
      [".explanation", ".monsters"].map((part) => page.locator(part).boundingBox()),
    );
    expect(bubble?.y).toBeGreaterThanOrEqual(Number(monsters?.y) + Number(monsters?.height));
    await fingers.lift(1);
    await expect(page.locator(".explanation")).toHaveCount(0);

    await fingers.press({ 1: await centreOf(action(page, "end-turn")) });
    await skipUntil(page, ".explanation");
    await fingers.lift(1);
    await expect(page.locator(".explanation")).toHaveCount(0);
    await expect(page.locator(inPhase("fight"))).toBeVisible();
  });
});
