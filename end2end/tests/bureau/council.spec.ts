// The council of Nothing to Report, on the smallest phone.
import type { Page } from "@playwright/test";
import type { Clock } from "../../support/clock.js";
import { expect, test } from "../../support/fixtures.js";
import { openScene } from "../../support/games.js";
import { screenState } from "../../support/glass.js";
import { action, keepWindowed, visit } from "../../support/page.js";
import { act, TABLE, values } from "./bureau.js";

const inTier = (page: Page, tier: string) => page.locator(`.member[data-tier="${tier}"]`);

function dice(page: Page) {
  const rolls = (dice: HTMLElement[]) => dice.map(({ dataset }) => dataset.roll);
  return page.locator("[data-roll]").evaluateAll(rolls);
}

async function expectSameAfterReload(page: Page, clock: Clock) {
  const shown = async () => [await screenState(page), await values(page), await dice(page)];
  await clock.settle();
  const before = await shown();
  await visit(page, "/bureau");
  await action(page, "resume").tap();
  await expect.poll(shown).toEqual(before);
}

test.use({ viewport: { width: 360, height: 640 } });

test.describe("the Shadow Council", { tag: "@bureau" }, () => {
  test("an intervention shows its result before it is paid for", async ({ page }) => {
    await openScene(page, "bureau", "council");
    await expect(page.locator(".member")).toHaveCount(13);
    const before = await values(page);
    await action(page, "bribe").tap();
    await inTier(page, "rupture").first().tap();
    await expect(page.locator(".banner")).toContainText("will not listen");
    await expect(action(page, "pay")).toBeDisabled();

    const id = await inTier(page, "neutral").first().getAttribute("data-member");
    const member = page.locator(`[data-member="${id ?? ""}"]`);
    await member.tap();
    await expect(member).toHaveAttribute("data-tier", "ally");
    const promised = /to (\d+%)/.exec(await page.locator(".banner").innerText())?.[1] ?? "";
    expect(await values(page)).toEqual(before);
    await action(page, "cancel").tap();
    await expect(member).toHaveAttribute("data-tier", "neutral");

    await action(page, "bribe").tap();
    await member.tap();
    await act(page, () => action(page, "pay").tap());
    expect(await values(page)).toEqual({ ...before, budget: (before.budget ?? 0) - 3 });
    await expect(action(page, "forecast")).toHaveText(promised);
    await action(page, "bribe").tap();
    await expect(page.locator(".banner")).toContainText("only once");
  });

  test("cooking the books averts a hearing", async ({ page }) => {
    await openScene(page, "bureau", "hearing");
    await expect(page.locator(".banner")).toContainText("A hearing will end your run!");
    await expect(page.locator(".banner")).toContainText("Cook the books");
    await expect(action(page, "vote")).toHaveText("Go on, and end the run");
    await action(page, "cook").tap();
    await expect(page.locator('[data-cook="staff"]')).toHaveAttribute("aria-pressed", "true");
    await act(page, () => action(page, "pay").tap());
    expect(await values(page)).toMatchObject({ staff: 0 });
    await expect(action(page, "vote")).not.toHaveAttribute("data-fatal");
  });

  test("the dice fall one by one, and a reload changes nothing at any point", async ({
    page,
    clock,
  }) => {
    await keepWindowed(page);
    await openScene(page, "bureau", "council");
    await action(page, "audit").tap();
    await inTier(page, "neutral").first().tap();
    await expectSameAfterReload(page, clock);
    await inTier(page, "neutral").nth(1).tap();
    await act(page, () => action(page, "pay").tap());
    await expectSameAfterReload(page, clock);

    await action(page, "vote").focus();
    await clock.atOnce(async () => {
      await act(page, () => page.keyboard.press("Enter"));
      expect(await dice(page)).toEqual([]);
      await page.evaluate(() => window.testClock?.skipUntil("[data-roll]"));
      expect(await dice(page)).toHaveLength(1);
      await action(page, "skip-dice").press("Enter");
    });
    await expect(page.locator("[data-roll]")).toHaveCount(13);
    await expectSameAfterReload(page, clock);

    await openScene(page, "bureau", "bills");
    await act(page, () => page.locator('[data-bill="grant"]').tap());
    await expectSameAfterReload(page, clock);
    await action(page, "continue").tap();
    await expect(page.locator(TABLE)).toHaveAttribute("data-phase", "desk");
  });
});
