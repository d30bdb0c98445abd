// Reading aloud.
import type { Locator, Page } from "@playwright/test";
import { Clock } from "../../support/clock.js";
import { expect, test } from "../../support/fixtures.js";
import { action, outlastTaps, visit } from "../../support/page.js";
import { addPerson } from "../../support/people.js";
import { centreOf, Fingers } from "../../support/touch.js";
import { CLOUD_VOICES, installVoices, spoken } from "../../support/voice.js";
import { Cards } from "../cards/cards.js";

async function hold(page: Page, control: Locator) {
  await outlastTaps(page);
  const fingers = await Fingers.on(page);
  await fingers.press({ 0: await centreOf(control) });
  await new Clock(page).advance(850);
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 1)));
  await fingers.liftAll();
}

async function playOneMoveAlone(page: Page, isChild: boolean) {
  await visit(page, "/kariba?lang=ko&seed=2");
  await addPerson(page, "하늘", { isChild });
  await action(page, "alone").tap();
  const cards = new Cards(page, "kariba");
  await cards.nextTurn();
  await cards.move();
  await cards.nextTurn();
}

test.describe("Kariba", { tag: "@kariba" }, () => {
  test("a child hears her turn and each move, in a local voice", async ({ page }) => {
    await installVoices(page);
    await playOneMoveAlone(page, true);
    const said = await spoken(page);
    expect(said).toContain("korean: 하늘이 차례예요");
    expect(said.join("\n")).toMatch(/^korean: 하늘이가 .*장을 냈어요/m);
    expect(said.join("\n")).toMatch(/^korean: (뽀롱이|또각이)가 .*장을 냈어요/m);
    expect(said.filter((line) => !line.startsWith("korean"))).toEqual([]);
  });

  test("a grown-up hears nothing until they ask for it", async ({ page }) => {
    await installVoices(page);
    await playOneMoveAlone(page, false);
    expect(await spoken(page)).toEqual([]);
    for (const name of ["pause", "settings"]) await action(page, name).tap();
    await page.getByRole("switch", { name: "읽어 주기" }).check();
    await page.keyboard.press("Escape");
    await hold(page, action(page, "resume"));
    expect(await spoken(page)).toEqual(["korean: 이어 하기"]);
  });

  test("a voice that is not on the device is never used", async ({ page }) => {
    await installVoices(page, CLOUD_VOICES);
    await playOneMoveAlone(page, true);
    expect(await spoken(page)).toEqual([]);
    for (const name of ["pause", "settings"]) await action(page, name).tap();
    await expect(page.getByRole("switch", { name: "읽어 주기" })).toBeDisabled();
  });
});

test.describe("Sleeping Queens", { tag: "@queens" }, () => {
  test("a held button is read and not pressed, and no card in a hand is read", async ({ page }) => {
    await installVoices(page);
    await visit(page, "/queens?seed=4");
    await addPerson(page, "Sky", { isChild: true });
    await hold(page, action(page, "start"));
    expect(await spoken(page)).toEqual(["english: Together"]);
    await expect(page.locator("[data-table]")).toHaveCount(0);

    await action(page, "start").tap();
    const cards = new Cards(page, "queens");
    await cards.nextTurn();
    // The others may look away from an open hand, but they would still hear.
    await cards.uncover();
    const card = cards.turn.locator("[data-hand-card]").first();
    await hold(page, card);
    await expect(card).toHaveAttribute("aria-pressed", "true");
    await cards.spot("deck").tap();
    await expect(cards.refusal).toBeVisible();
    await hold(page, action(page, "hint"));
    const said = (await spoken(page)).filter((line) => !line.includes("the hand"));
    expect(said.slice(1)).toEqual([expect.stringMatching(/'s turn$/), "english: Show me a move"]);
  });
});
