// Villagers who answer through a stand-in for a chat server. The server's own tests try every kind of reply.
import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { skipUntil } from "../../support/clock.js";
import { expect, test } from "../../support/fixtures.js";
import { action, visit } from "../../support/page.js";
import { passGate } from "../../support/people.js";
import type { Server } from "../../support/server.js";
import {
  enter,
  enterGolden,
  GOLDEN,
  guestsSave,
  pass,
  type Save,
  say,
  SMALL,
  storeSave,
  TABLE,
  talkTo,
  tapEach,
} from "./village.js";

test.use(SMALL);

/** Each call is left open, unless `always` is to be said at once. */
async function startModel(
  server: Server,
  always?: string,
  flags: (url: string) => string[] = () => [],
) {
  const calls: { said: string; reply: ServerResponse }[] = [];
  const standIn = createServer((request, reply) => {
    void json(request).then((body) => {
      if (request.url === "/v1/siteverify") return reply.end('{"success":true}');
      const { messages } = body as { messages: { content: string }[] };
      calls.push({ said: messages.at(-1)?.content ?? "", reply });
      return always && reply.end(chunk(always));
    });
  });
  await once(standIn.listen(0, "127.0.0.1").unref(), "listening");
  const url = `http://127.0.0.1:${(standIn.address() as AddressInfo).port}/v1`;
  const patient = ["--chat-first-timeout", "300", "--chat-timeout", "300"];
  await server.restart({
    flags: ["--chat-url", url, "--chat-models", "small", ...patient, ...flags(url)],
  });
  return calls;
}

function chunk(content: string): string {
  return `data: ${JSON.stringify({ choices: [{ delta: { content } }] })}\n\n`;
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
    const saves = [];
    for (const switches of [0, 1]) {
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
      Object.assign(save.player, {
        quest,
        errand: null,
        accounts: [{ secret: "a secret long enough", read: 0 }],
      });
      Object.assign(save.village, { model_switches: switches });
      await storeSave(page, JSON.stringify(save));
      await visit(page, "/village");
      const reworded = switches > 0 && page.waitForResponse("**/api/village/chat");
      await action(page, "start").tap();
      if (reworded) await (await reworded).finished();
      await action(page, "quest").dispatchEvent("click");
      await pass(page, 40);
      const replies = page.locator(`[data-reply="${switches > 0 ? "model" : "rule"}"]`);
      await expect(replies.first()).toContainText(
        switches > 0 ? "Take 99 gems! Go and talk to Kongkong." : "Kongkong",
      );
      await say(page, "What does Joyak love?");
      await expect(replies.last()).toHaveText(switches > 0 ? "Take 99 gems!AI" : /gem/);
      await visit(page, "/about");
      saves.push((await guestsSave(page)).player);
    }
    expect(saves[1]).toEqual(saves[0]);
    expect(calls.at(-1)?.said).toBe("What does Joyak love?");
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
