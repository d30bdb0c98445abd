// A child's head start, and the bots that she is given, from one game to the next.
import type { Page } from "@playwright/test";
import { expect, test } from "../../support/fixtures.js";
import { tapAtHand, waitForHand } from "../../support/hand.js";
import { action, finishNow, unfoldOptions, visit } from "../../support/page.js";
import { addPerson } from "../../support/people.js";
import { Cards } from "../cards/cards.js";

async function seatChildAndParent(page: Page, url: string) {
  await visit(page, url);
  await addPerson(page, "하늘", { isChild: true });
  await addPerson(page, "엄마");
}

const score = (page: Page, name: string) => page.locator(`[data-sitter="${name}"] [data-score]`);

test.describe("Kariba", { tag: "@kariba" }, () => {
  test("a win takes a step away, and a parent can set it", async ({ page }) => {
    await seatChildAndParent(page, "/kariba?seed=1");
    await action(page, "start").tap();
    await expect(score(page, "하늘")).toHaveAttribute("data-score", "24");
    const cards = new Cards(page, "kariba");
    await cards.nextTurn();
    await cards.uncover();
    await cards.move();
    await finishNow(page);
    await action(page, "again").tap();
    await expect(score(page, "하늘")).toHaveAttribute("data-score", "16");

    // A game in which nobody moved says nothing.
    await finishNow(page);
    await action(page, "set-up").tap();
    await unfoldOptions(page);
    const slider = page.locator('[name="head-start-1"]');
    await expect(slider).toHaveValue("2");
    await slider.fill("1");
    await action(page, "start").tap();
    await expect(score(page, "하늘")).toHaveAttribute("data-score", "8");
  });

  test("in a room, the host's child has her step, and it moves for the rematch", async ({
    page,
  }) => {
    await seatChildAndParent(page, "/kariba");
    await action(page, "open-room").tap();
    await action(page, "add-player").tap();
    await expect(page.locator('[name^="head-start-"]')).toHaveCount(2);
    await action(page, "start").tap();
    await expect(score(page, "하늘")).toHaveAttribute("data-score", "24");
    for (const name of ["room-menu", "finish", "confirm", "again"]) await action(page, name).tap();
    await expect(score(page, "하늘")).toHaveAttribute("data-score", "16");
  });
});

test(
  "Alone seats the child, and leaves the family's seats",
  { tag: "@queens" },
  async ({ page }) => {
    await seatChildAndParent(page, "/queens");
    await action(page, "alone").tap();
    await expect(page.locator("[data-seat]")).toHaveCount(3);
    await expect(page.locator("[data-sitter]")).toHaveAttribute("data-sitter", "하늘");
    await expect(score(page, "하늘")).toHaveAttribute("data-score", "10");
    await finishNow(page);
    await action(page, "set-up").tap();
    await expect(page.locator("[data-sitter]")).toHaveCount(2);
  },
);

test("a win alone brings a better bot", { tag: "@alkkagi" }, async ({ page }) => {
  await visit(page, "/alkkagi?seed=1");
  await action(page, "alone").tap();
  const bot = page.locator('[data-seat="3"] .name');
  await expect(bot).toHaveText("Bloop");
  for (let target; (target = await waitForHand(page));) await tapAtHand(page, target);
  await expect(page.locator("[data-table]")).toHaveAttribute("data-winners", "1");
  await action(page, "again").tap();
  await expect(bot).toHaveText("Tock");
});

test("a slowed seat's verdict shows what was added", { tag: "@halli" }, async ({ table }) => {
  await table.clock.holdFromLoad();
  await table.open("learn-sum", {
    edit: ({ config }) => ({ config: { ...config, delays: [600, 0, 0, 0] } }),
  });
  await expect(table.zone(1).locator('.snails [data-art="snail"]')).toHaveCount(2);
  await table.clock.advance(250);
  await table.ring(1, await table.clock.hold());
  await table.clock.advance(600);
  await table.judge();
  await expect(table.zone(1).locator(".race-time")).toHaveText("0.45 s + = 1.05 s");
});

test(
  "in a room, a parent is slowed only while the child is seated",
  { tag: "@halli" },
  async ({ page, phone }) => {
    await visit(page, "/halli");
    await addPerson(page, "엄마");
    await addPerson(page, "하늘", { isChild: true });
    await action(page, "open-room").tap();
    const room = page.locator('[data-room][data-connection="online"]');
    const child = await phone();
    await child.enter((await room.getAttribute("data-room")) ?? "", "하늘");
    await expect(action(page, "head-starts")).toHaveAttribute("data-on");
    await expect(child.action("head-starts")).toHaveAttribute("data-on");
    for (const name of ["room-menu", "leave", "confirm"]) await child.action(name).tap();
    await expect(action(page, "head-starts")).not.toHaveAttribute("data-on");
  },
);
