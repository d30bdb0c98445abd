// Walking, talking and helping.
import { skipUntil } from "../../support/clock.js";
import { expect, test } from "../../support/fixtures.js";
import { hideText, HINT } from "../../support/hand.js";
import { action, doubleTap, keepWindowed, visit } from "../../support/page.js";
import { addPerson } from "../../support/people.js";
import { tablegame } from "../../support/server.js";
import { centreOf, Fingers } from "../../support/touch.js";
import { installVoices, spoken } from "../../support/voice.js";
import {
  arrive,
  enter,
  enterGolden,
  goTo,
  pass,
  say,
  SMALL,
  start,
  TABLE,
  talkTo,
  tapEach,
  whereOnScreen,
} from "./village.js";

test.use(SMALL);

test.describe("village", { tag: "@village" }, () => {
  test("a child plays the story by touch with all text hidden, and hears it", async ({ page }) => {
    await Promise.all([hideText(page), installVoices(page), keepWindowed(page)]);
    await visit(page, "/village?seed=1&lang=ko");
    await addPerson(page, "하늘", { isChild: true });
    await start(page);
    await skipUntil(page, `[data-action="quest"]${HINT}`);
    const requests = page.locator(".requests");
    // The monument needs no goodbye.
    const farewells = [["goodbye"], ["goodbye"], ["goodbye"], [], ["goodbye"]];
    for (const [step, farewell] of farewells.entries()) {
      await expect(requests).toHaveAttribute("data-step", String(step));
      await expect(action(page, "quest").locator(".face, .picture")).not.toHaveCount(1);
      await tapEach(page, "quest");
      await skipUntil(page, `.requests:not([data-step="${step}"])`);
      await tapEach(page, ...farewell);
    }
    await expect(requests).not.toHaveAttribute("data-quest", "story");
    expect((await spoken(page)).join()).toMatch(/콩콩에게.*보리.*기념비.*다리가 열렸어요/s);
    await goTo(page, "observatory");
    await expect(page.locator(TABLE)).toHaveAttribute("data-indoors", "observatory");
  });

  test("keys, the joystick and a tap all walk in the screen's directions", async ({
    page,
    clock,
  }) => {
    const fingers = await Fingers.on(page);
    await enter(page, "seed=1");
    await goTo(page, "park");
    await clock.hold();
    const expectWalk = async (right: number, down: number, begin: () => Promise<void>) => {
      const before = await whereOnScreen(page);
      await begin();
      await pass(page, 0.5);
      const after = await whereOnScreen(page);
      const sign = (length: number) => Math.sign(Math.round(length)) || 0;
      expect([sign(after.right - before.right), sign(after.down - before.down)]).toEqual([
        right,
        down,
      ]);
    };
    await expectWalk(-1, 0, () => page.keyboard.down("a"));
    await page.keyboard.up("a");
    await pass(page, 0.5);
    await expectWalk(0, 0, () => Promise.resolve());
    await expectWalk(0, 1, () => page.keyboard.down("ArrowDown"));
    await page.keyboard.up("ArrowDown");
    await pass(page, 0.5);

    // Another finger rests on the picture throughout.
    const stick = await centreOf(page.locator(".joystick"));
    await fingers.press({ 2: { x: 340, y: 300 } });
    await expectWalk(0, -1, () => fingers.press({ 1: { x: stick.x, y: stick.y - 30 } }));
    await fingers.lift(1);
    await pass(page, 0.5);
    await expectWalk(0, 0, () => Promise.resolve());
    await fingers.liftAll("touchCancel");
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await expectWalk(1, 0, () => fingers.tap({ x: 245, y: 397 }));
  });

  test("villagers answer buttons and typed lines truthfully, and markup stays text", async ({
    page,
  }) => {
    await enter(page, "seed=1&weather=fog");
    await talkTo(page, "bamsong");
    const latest = page.locator('[data-reply="rule"]').last();
    await tapEach(page, "ask-task");
    await expect(latest).toContainText("Go and talk to Doto.");
    await say(page, "What does Joyak love?");
    await expect(latest).toContainText("gem");
    await say(page, "<img src=x onerror=alert(1)> 날씨");
    await expect(latest).toContainText("fog");
    await expect(page.locator(".remark.own").last()).toHaveText(
      "<img src=x onerror=alert(1)> 날씨",
    );
    await say(page, "bag");
    await tapEach(page, "yellow-flower");
    await arrive(page);
    await talkTo(page, "bamsong");
    await tapEach(page, "give", "yellow-flower");
    await expect(page.locator(".remarks")).toContainText("yellow flower");
    await expect(page.locator(".news")).toContainText("For you");
    await page.keyboard.press("Escape");
    await expect(page.locator(TABLE)).toHaveAttribute("data-phase", "play");
  });

  test("the keyboard alone finds a secret through the panels", async ({ page }) => {
    await enter(page, "seed=1&weather=rain");
    for (const name of ["discoveries", "mushrooms", "go"]) await action(page, name).press("Enter");
    await arrive(page);
    await action(page, "log").press("Enter");
    await expect(page.locator('[data-panel="log"]')).toContainText("Snack +1");
    await page.keyboard.press("Escape");
    await expect(action(page, "log")).toBeFocused();
  });

  test("a family makes a neighbour, and sends one away and invites them back", async ({ page }) => {
    await enter(page, "seed=1");
    await tapEach(page, "neighbours", "roster", "make-villager");
    await page.locator('[name="villager"]').fill(" ");
    await tapEach(page, "save");
    await expect(page.getByRole("dialog").getByRole("alert")).toHaveText(/name/);
    await page.locator('[name="villager"]').fill("<b>Momo</b>");
    await tapEach(page, "bori", "save");
    await skipUntil(page, "[data-reply]");
    await expect(page.locator(".dialogue h2")).toHaveText("<b>Momo</b>");
    await say(page, "remove");
    await page.getByRole("button", { name: "Doto: Send away" }).tap();
    await tapEach(page, "confirm", "close", "goodbye");
    await expect(action(page, "quest")).toContainText("Bamsong");
    await tapEach(page, "neighbours");
    await expect(page.locator("[data-villager]")).toHaveCount(9);
    await tapEach(page, "roster", "invite", "neighbours");
    await expect(page.locator("[data-villager]")).toHaveCount(10);
  });

  test("a double tap opens a panel or a door only once", async ({ page }) => {
    const fingers = await Fingers.on(page);
    await enter(page, "seed=1");
    await goTo(page, "home");
    await doubleTap(page, fingers, await centreOf(action(page, "use")));
    await expect(page.locator(TABLE)).not.toHaveAttribute("data-indoors");
    await skipUntil(page, "html:not([data-just-tapped])");
    await doubleTap(page, fingers, await centreOf(action(page, "bag")));
    await expect(page.locator('[data-panel="bag"]')).toBeVisible();
    await expect(page.locator(TABLE)).not.toHaveAttribute("data-walking");
  });

  test("time stops, and nothing is drawn, while the tab is hidden or the game is paused", async ({
    page,
    clock,
  }) => {
    await enterGolden(page);
    await clock.hold();
    const changes = async () => {
      const minute = await page.locator(TABLE).getAttribute("data-minute");
      await pass(page, 2);
      const draws = await page.evaluate(async () => {
        let draws = 0;
        const { prototype } = CanvasRenderingContext2D;
        const fill = Object.getOwnPropertyDescriptor(prototype, "fill") ?? {};
        prototype.fill = () => {
          draws++;
        };
        for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
        Object.defineProperty(prototype, "fill", fill);
        return draws;
      });
      return [minute !== (await page.locator(TABLE).getAttribute("data-minute")), draws > 0];
    };
    const setHidden = (value: boolean) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, value);
    expect(await changes()).toEqual([true, true]);
    await setHidden(true);
    expect(await changes()).toEqual([false, false]);
    await setHidden(false);
    await action(page, "pause").tap();
    await page.locator(`${TABLE}[data-drawn][data-phase="paused"]`).waitFor();
    expect(await changes()).toEqual([false, false]);
  });

  test("a stroll stops at any key or touch", async ({ page }) => {
    await enter(page, "seed=1");
    const stops = [
      () => page.keyboard.press("Shift"),
      () => tapEach(page, "stroll"),
      () => tapEach(page, "run"),
    ];
    for (const stop of stops) {
      await tapEach(page, "stroll");
      await expect(action(page, "stroll")).toHaveAttribute("aria-pressed", "true");
      await stop();
      await expect(action(page, "stroll")).toHaveAttribute("aria-pressed", "false");
    }
  });

  test("simulate counts what a bot does in three hours", () => {
    const { stdout } = tablegame("simulate", "village", "--games", "2", "--json");
    expect(JSON.parse(stdout)).toMatchObject({ games: 2, finished: 2, stuck: 0, quest_types: 10 });
    expect(tablegame("simulate", "village", "--bots", "easy,easy").stderr).toContain("one bot");
  });

  test("the gate leads to the other games", async ({ page }) => {
    await enter(page, "seed=1");
    await goTo(page, "gate");
    await expect(page.locator('.game-choice[data-game="village"]')).toHaveCount(0);
    await page.locator('.game-choice[data-game="kariba"]').tap();
    await expect(page).toHaveURL("/kariba");
  });
});
