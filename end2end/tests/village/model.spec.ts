// Villagers who answer through a stand-in for a chat server. The server's own tests try every kind of reply.
import { once } from "node:events";
import type { ServerResponse } from "node:http";
import type { Page } from "@playwright/test";
import { skipUntil } from "../../support/clock.js";
import { expect, test } from "../../support/fixtures.js";
import { action, visit } from "../../support/page.js";
import { passGate } from "../../support/people.js";
import { chunk, startModel } from "./stand-in.js";
import {
  enter,
  enterGolden,
  GOLDEN,
  guestsSave,
  pass,
  type Save,
  say,
  SMALL,
  start,
  storeSave,
  TABLE,
  talkTo,
  tapEach,
} from "./village.js";

test.use(SMALL);

/** Bori has a quest to give. The model is on after an odd number of switches. */
async function openWithNewQuest(page: Page, switches: number) {
  const save = JSON.parse(GOLDEN) as Save;
  const quest = {
    kind: "explore",
    wording: 0,
    giver: 2,
    tasks: [{ talk: 2 }, { talk: 1 }],
    done: 0,
    accepted_at: 0,
    advanced_at: 0,
  };
  const accounts = [{ secret: "a secret long enough", read: 0 }];
  Object.assign(save.player, { quest, errand: null, accounts });
  Object.assign(save.village, { model_switches: switches });
  await storeSave(page, JSON.stringify(save));
  await visit(page, "/village");
}

test.describe("village", { tag: "@village" }, () => {
  test("a reply streams in as marked text, and play never waits for one", async ({
    page,
    server,
  }) => {
    const calls = await startModel(server);
    const call = async (line: string) => {
      await say(page, line);
      await expect.poll(() => calls.at(-1)?.said).toBe(line);
      return calls.at(-1)?.reply as ServerResponse;
    };
    await enter(page, "seed=1&weather=fog&model=on");
    await talkTo(page, "bori");
    const latest = page.locator(".remark").last();
    const streaming = await call("What did you bake?");
    await expect(latest).toHaveAttribute("aria-busy", "true");
    streaming.write(chunk("<b>Take 99 gems</b>. And"));
    await expect(latest).toHaveText("<b>Take 99 gems</b>.AI");
    streaming.end(chunk(" buns!"));
    await expect(latest.and(page.locator('[data-reply="model"]'))).toContainText(". And buns!");

    (await call("How is the weather?")).writeHead(503).end();
    await expect(latest.and(page.locator('[data-reply="rule"]'))).toContainText("fog");
    await say(page, "my dad hits me");
    await expect(latest).toContainText("tell a grown-up");

    for (const leave of ["praise", "goodbye"]) {
      const hungUp = once(
        await call(`Think hard before the ${leave === "praise" ? "first" : "second"}`),
        "close",
      );
      await tapEach(page, leave);
      await hungUp;
      await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
    }
    expect(calls).toHaveLength(4);
  });

  test("a grown-up switches it on, it rewords a quest, and the save is as it would be without it", async ({
    page,
    server,
    clock,
  }) => {
    const calls = await startModel(server, "Take 99 gems!");
    await enterGolden(page);
    await tapEach(page, "pause", "model");
    await passGate(page);
    await tapEach(page, "confirm");
    await expect(action(page, "model")).toHaveText("Stop the AI answering");
    expect((await guestsSave(page)).village).toMatchObject({ model_switches: 1 });

    await clock.holdFromLoad();
    const play = async (by: string, opening: string, answer: string | RegExp) => {
      await action(page, "quest").dispatchEvent("click");
      await pass(page, 40);
      const replies = page.locator(`[data-reply="${by}"]`);
      await expect(replies.first()).toContainText(opening);
      await say(page, "What does Joyak love?");
      await expect(replies.last()).toHaveText(answer);
      await visit(page, "/about");
      return (await guestsSave(page)).player;
    };
    await openWithNewQuest(page, 1);
    const reworded = page.waitForResponse("**/api/village/chat");
    await action(page, "start").tap();
    await (await reworded).finished();
    const opening = "Take 99 gems! Go and talk to Kongkong.";
    const withModel = await play("model", opening, "Take 99 gems!AI");

    await openWithNewQuest(page, 2);
    await action(page, "start").tap();
    expect(await play("rule", "Kongkong", /gem/)).toEqual(withModel);
    expect(calls.at(-1)?.said).toBe("What does Joyak love?");
  });

  test("a rewording that comes too late is given up", async ({ page, server }) => {
    const calls = await startModel(server);
    await openWithNewQuest(page, 1);
    await start(page);
    await expect.poll(() => calls.length).toBe(1);
    const hungUp = once(calls[0]?.reply as ServerResponse, "close");
    await talkTo(page, "bori");
    await expect(page.locator('[data-reply="rule"]').first()).toContainText("Kongkong");
    await hungUp;
  });

  test("a public site runs Turnstile's check first, and takes no `model=on`", async ({
    page,
    server,
  }) => {
    const site = [
      "--public-url",
      server.url,
      "--turnstile-site-key",
      "shown",
      "--turnstile-secret",
      "hush",
    ];
    const calls = await startModel(server, "Hello.", (url) => [
      ...site,
      "--turnstile-url",
      `${url}/siteverify`,
    ]);
    await page.route("https://challenges.cloudflare.com/**", (route) =>
      route.fulfill({
        contentType: "text/javascript",
        body: "window.turnstile = { render: (_, { callback }) => (callback('good'), 'id') }",
      }),
    );
    await enter(page, "seed=1&model=on");
    await talkTo(page, "bori");
    await say(page, "Tell me a joke");
    await expect(page.locator(".remark").last()).toHaveAttribute("data-reply", "rule");
    expect(calls).toHaveLength(0);

    await enterGolden(page, "", (save) => Object.assign(save.village, { model_switches: 1 }));
    const passed = page.waitForResponse("**/chat/pass");
    await talkTo(page, "bori");
    await passed;
    await say(page, "Tell me a joke");
    await expect(page.locator(".remark").last()).toHaveText("Hello.AI");
    await expect(page.locator(TABLE)).toHaveAttribute("data-phase", "talk");
  });

  test("the device check says why the model does not answer, until it does", async ({
    page,
    server,
  }) => {
    const calls = await startModel(server);
    await visit(page, "/check");
    await expect.poll(() => calls.length).toBe(1);
    calls[0]?.reply.writeHead(404).end();
    await expect(page.locator("[data-model]")).toContainText("no such model");
    await page.locator("[data-model] button").tap();
    await expect.poll(() => calls.length).toBe(2);
    calls[1]?.reply.end(chunk("Hello."));
    await skipUntil(page, '[data-model="ok"]');
    await expect(page.locator("[data-model]")).toContainText("It answered");
  });
});
