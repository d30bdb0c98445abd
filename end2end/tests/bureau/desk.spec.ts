// The desk of Nothing to Report, on the smallest phone.
import { skipUntil } from "../../support/clock.js";
import { expect, test } from "../../support/fixtures.js";
import { openScene } from "../../support/games.js";
import { action, keepWindowed, visit } from "../../support/page.js";
import { addPerson, face, sitters, synced } from "../../support/people.js";
import { tablegame } from "../../support/server.js";
import { listen, render } from "../../support/sound.js";
import { expectStoredAsShown } from "../../support/stored.js";
import { centreOf, Fingers } from "../../support/touch.js";
import { installVoices, spoken } from "../../support/voice.js";
import { act, drag, PAPER, playBySwipes, swipe, TABLE, values, wordsIn } from "./bureau.js";

declare global {
  interface Window {
    buzzes: number[][];
  }
}

const START = { resistance: 1, entropy: 1, panic: 1, risk: 1, budget: 4, staff: 4, intel: 4 };

test.use({ viewport: { width: 360, height: 640 } });

test.describe("Nothing to Report", { tag: "@bureau" }, () => {
  test("a whole run by swipes ends in the codex, which outlasts the browser", async ({
    page,
    phone,
    server,
  }) => {
    test.slow();
    await keepWindowed(page);
    await visit(page, "/bureau?seed=3");
    await addPerson(page, "Sky");
    await expect(action(page, "codex")).toHaveText("Codex 0/16");
    await action(page, "start").tap();
    expect(await playBySwipes(page)).toBeGreaterThan(20);

    const id = (await page.locator(TABLE).getAttribute("data-ending")) ?? "";
    const { name = "", story = "" } = wordsIn("en").endings?.[id] ?? {};
    await expect(page.locator(".result h2")).toHaveText(name);
    await expect(page.locator(".result")).toContainText(story);
    await expect(page.locator(".ending-number")).toContainText("new in your codex");
    await expectStoredAsShown(page, server);
    await synced(page);
    await action(page, "record").tap();
    await page.locator(`.replay-screen ${TABLE}`).waitFor();
    await page.locator("[data-seek]").last().tap();
    await skipUntil(page, `.replay-screen [data-ending="${id}"]`);

    const { page: other } = await phone();
    await visit(other, "/bureau");
    await expect(action(other, "codex")).toHaveText("Codex 0/16");
    await other.locator('[data-person="Sky"]').tap();
    await expect(action(other, "codex")).toHaveText("Codex 1/16");
    await action(other, "codex").tap();
    await expect(other.locator("[data-found]")).toHaveAttribute("data-entry", id);
    await expect(other.locator("[data-entry]", { hasText: "???" })).toHaveCount(15);
  });

  test("a drag previews its exact changes, and only 80 px of travel decides", async ({ page }) => {
    await openScene(page, "bureau", "start");
    const fingers = await Fingers.on(page);
    // At friction 0.8, the finger needs 64 px.
    await drag(page, fingers, "left", 60);
    await expect(page.locator(".memo-urgent .chip")).toHaveText([
      "Budget -1",
      "Force +1",
      "Kind",
      "The Price Paid",
    ]);
    await expect(page.locator('[data-token="budget"] .figure')).toHaveText("3");
    await fingers.liftAll();
    await expect(page.locator(".memo-urgent")).toBeEmpty();

    await drag(page, fingers, "left");
    await fingers.liftAll("touchCancel");
    await expect(page.locator(PAPER)).not.toHaveAttribute("data-aim");
    expect(await values(page)).toMatchObject({ ...START, force: 0 });

    await drag(page, fingers, "left", 68);
    await fingers.press({ 2: await centreOf(page.locator(".blotter")) });
    await fingers.move(2, { x: 350, y: 300 });
    await fingers.lift(2);
    await fingers.tap(await centreOf(action(page, "right")));
    await act(page, () => fingers.lift(1));
    expect(await values(page)).toMatchObject({ ...START, budget: 3, force: 1 });
    await expect(page.locator('[data-toast="price"]')).toContainText("New story: The Price Paid");
  });

  test("a fatal swipe is marked, and the ending names it as the cause", async ({ page }) => {
    await openScene(page, "bureau", "fatal");
    await expect(page.locator(".vignette")).toHaveCSS("opacity", "0.8");
    await expect(page.locator(".answer[data-fatal]")).toHaveAttribute("data-action", "left");
    const answer = await action(page, "left").locator(".words").innerText();
    const fingers = await Fingers.on(page);
    await drag(page, fingers, "left");
    await expect(page.locator('[data-gauge][data-danger="fatal"]')).toHaveCount(1);
    await expect(page.locator(".memo-urgent")).toContainText("collapses!");
    await fingers.liftAll();
    await expect(page.locator(".result header")).toContainText(`you said '${answer}'`);
    await expect(page.locator(TABLE)).toHaveAttribute("data-winners", "");
  });

  test("a swipe up without the tag says why not, and the Pen does it", async ({ page }) => {
    await openScene(page, "bureau", "start");
    const fingers = await Fingers.on(page);
    await drag(page, fingers, "up");
    await fingers.liftAll();
    await expect(page.locator(".memo-urgent")).toContainText("needs Force 3. You have 0.");
    await page.locator('[data-asset="pen"]').tap();
    await act(page, () => action(page, "use").tap());
    expect(await values(page)).toMatchObject({ risk: 2, force: 1, intel: 5 });
    await expect(page.locator('[data-asset="pen"]')).toHaveCount(0);
  });

  test("a key previews while it is held, and the mouse drags and hovers", async ({ page }) => {
    await openScene(page, "bureau", "start");
    await page.keyboard.down("ArrowRight");
    await expect(page.locator(PAPER)).toHaveAttribute("data-aim", "right");
    await page.keyboard.press("Escape");
    await page.keyboard.up("ArrowRight");
    await action(page, "tray").click();
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("Escape");
    await expect(page.locator(PAPER)).toHaveAttribute("data-paper", "overtime");
    await act(page, () => page.keyboard.press("ArrowLeft"));
    expect(await values(page)).toMatchObject({ budget: 3 });

    await action(page, "right").hover();
    await expect(page.locator(PAPER)).toHaveAttribute("data-aim", "right");
    const { x, y } = await centreOf(page.locator(".blotter"));
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 100, y, { steps: 3 });
    await act(page, () => page.mouse.up());
  });

  test("a chain reaction glows and buzzes, along a shelf that scrolls", async ({ page }) => {
    await page.addInitScript(() => {
      window.buzzes = [];
      navigator.vibrate = (pattern) => window.buzzes.push([...(pattern as number[])]) > 0;
    });
    await openScene(page, "bureau", "full-shelf");
    const fingers = await Fingers.on(page);
    const { y } = await centreOf(page.locator(".shelf"));
    await fingers.press({ 1: { x: 320, y } });
    for (const x of [280, 200, 120, 20]) await fingers.move(1, { x, y });
    await fingers.liftAll();
    await expect(page.locator("[data-asset]").last()).toBeInViewport();

    await swipe(page, "left");
    const fired = await page.locator("[data-fired]").count();
    expect(fired).toBeGreaterThan(2);
    await expect(page.locator(".shelf .link")).toHaveCount(fired - 1);
    expect(await page.evaluate(() => window.buzzes)).toEqual([[10, 60, 10, 60, 10]]);
  });

  test("the Deputy takes the blame, and the chronicle remembers", async ({ page, clock }) => {
    await listen(page, 100);
    await openScene(page, "bureau", "blame");
    await expect(page.locator(".vignette")).toHaveCSS("opacity", "0.4");
    await expect(action(page, "left").locator('[data-picture="faces/deputy"]')).toBeVisible();
    await clock.atOnce(async () => {
      await act(page, () => action(page, "left").tap());
      await expect(page.locator(".announcer")).toContainText("It was all my fault.");
    });
    await expect(page.locator(".deputy")).toHaveCSS("opacity", "0.25");
    await action(page, "chronicle").tap();
    await expect(page.locator(".timeline li").last()).toContainText("Deputy took the blame");
    const tags = await page.locator(".dialog-panel > .chips .chip").count();
    await expect(page.locator("[data-new-story]")).toHaveCount(tags);

    // The stamp, the gong and the hum of phase 2.
    await expect.poll(async () => (await render(page)).alone.length).toBe(3);
    expect((await render(page)).together).toBeLessThan(1);
  });

  test("the guided week takes only the move that it teaches", async ({ page }) => {
    await visit(page, "/bureau/learn");
    await expect(page.locator(PAPER)).toHaveAttribute("data-taught", "left");
    await action(page, "right").tap();
    await expect(page.locator(".memo-urgent")).toContainText("Follow the hand.");
    await swipe(page, "left");
    await expect(page.locator(".first-round-stars [data-passed]")).toHaveCount(1);
  });

  test("a guest who takes the seat keeps it, whoever sat there before", async ({ page }) => {
    await visit(page, "/kariba");
    for (const name of ["Mum", "Sky"]) await addPerson(page, name);
    await visit(page, "/bureau");
    await expect.poll(() => sitters(page)).toEqual(["1 Mum"]);
    await face(page, "Mum").tap();
    await visit(page, "/bureau");
    await expect(face(page, "Sky")).toHaveAttribute("aria-pressed", "false");
    expect(await sitters(page)).toEqual([]);
  });

  test("simulate counts the terms served and each ending", () => {
    const { stdout } = tablegame("simulate", "bureau", "--games", "50", "--json");
    const totals = JSON.parse(stdout) as { won: number; endings: Record<string, number> };
    const { won, endings } = totals;
    expect(totals).toMatchObject({ games: 50, finished: 50, wins: [won], draws: 0 });
    expect(Object.keys(endings).sort()).toEqual(Object.keys(wordsIn("en").endings ?? {}).sort());
    expect(Object.values(endings).reduce((sum, count) => sum + count)).toBe(50);
    expect([won > 0, endings["nothing-to-report"]]).toEqual([true, won]);
  });

  test("a child hears each paper and its answers", async ({ page }) => {
    await installVoices(page);
    await visit(page, "/bureau?lang=ko&seed=11");
    await addPerson(page, "하늘", { isChild: true });
    await action(page, "start").tap();
    const reading =
      "야근 유령. 야근하는 유령이 수당을 달랍니다. 312년 치요. 왼쪽은, 지급. 오른쪽은, 반려.";
    await expect.poll(async () => (await spoken(page)).join()).toContain(reading);
  });
});
