// A real conversation, through llama-server and a small real model. docs/performance.md has the method.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect, test } from "../../support/fixtures.js";
import { visit } from "../../support/page.js";
import { enter, say, SMALL, talkTo } from "../../tests/village/village.js";

const LINES = [
  "Hello!",
  "What did you bake today?",
  "Do you like the rain?",
  "Tell me a joke.",
  "오늘 뭐 했어?",
];

async function freePort(): Promise<number> {
  const trial = createServer().listen(0, "127.0.0.1");
  await once(trial, "listening");
  const { port } = trial.address() as AddressInfo;
  await once(trial.close(), "close");
  return port;
}

test.use({ ...SMALL, isRealTime: true });

test("a talk with Bori", async ({ page, server }) => {
  const { TABLEGAME_TEST_LLAMA: program = "", TABLEGAME_TEST_MODEL: model = "" } = process.env;
  const port = await freePort();
  const flags = `--host 127.0.0.1 --port ${port} --threads 1 --ctx-size 4096 --parallel 1`;
  const llama = spawn(program, ["--model", model, ...flags.split(" ")], { stdio: "ignore" });
  try {
    const url = `http://127.0.0.1:${port}`;
    await expect.poll(() => fetch(`${url}/health`).then(({ ok }) => ok, String)).toBe(true);
    await server.restart({ flags: ["--chat-url", `${url}/v1`, "--chat-models", "small"] });
    await visit(page, "/check");
    await expect(page.locator('[data-model="ok"]')).toBeVisible({ timeout: 30_000 });
    await enter(page, "seed=1&weather=rain&model=on");
    await talkTo(page, "bori");
    const replies = page.locator("[data-reply]");
    for (const line of LINES) {
      const [count, asked] = [await replies.count(), page.waitForResponse("**/api/village/chat")];
      await say(page, line);
      const response = await asked;
      await response.finished();
      const reply = replies.nth(count);
      const { responseStart, responseEnd } = response.request().timing();
      const times = `first sentence ${responseStart.toFixed(0)} ms, all ${responseEnd.toFixed(0)} ms`;
      const source = await reply.getAttribute("data-reply");
      console.log(`${line}\n  ${source}, ${times}: ${await reply.locator(".words").textContent()}`);
    }
    await expect(page.locator('[data-reply="model"]')).not.toHaveCount(0);
  } finally {
    llama.kill();
  }
});
