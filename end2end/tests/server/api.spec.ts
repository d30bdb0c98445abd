import { readFileSync } from "node:fs";
import { expect, test } from "../../support/fixtures.js";
import { type GameRecord, GOLDEN, type Server } from "../../support/server.js";

const record = JSON.parse(readFileSync(GOLDEN, "utf8")) as GameRecord;

async function post(server: Server, body: unknown, headers: Record<string, string> = {}) {
  const response = await fetch(`${server.url}/api/record_game`, {
    method: "POST",
    headers: { "content-type": "application/json", origin: server.url, ...headers },
    body: typeof body === "string" || body instanceof Blob ? body : JSON.stringify(body),
  });
  return { status: response.status, body: (await response.json()) as unknown };
}

test("the server derives the result, and stores a record once", async ({ server }) => {
  const replies = await Promise.all([1, 2, 3].map(() => post(server, { record })));
  const receipt = (isNew: boolean) => ({
    status: 200,
    body: { id: record.id, winners: [4], new: isNew },
  });
  expect(replies).toContainEqual(receipt(true));
  expect(await post(server, { record })).toEqual(receipt(false));

  await server.stop();
  await server.start();
  expect(await server.records()).toEqual([record]);
  expect((await fetch(`${server.url}/health`)).status).toBe(200);
});

test("a bad upload gets a 4xx that names the cause, and stores nothing", async ({ server }) => {
  const changed = (change: object) => ({ record: { ...record, ...change } });
  const uploads: [unknown, number, string, Record<string, string>?][] = [
    [changed({ inputs: record.inputs.slice(1) }), 422, "input 1, at"],
    [changed({ inputs: record.inputs.slice(0, 3) }), 422, "unfinished"],
    [changed({ format: 2, extra: true }), 422, "format 2"],
    [changed({ winners: [1] }), 400, "unknown field `winners`"],
    [changed({ seed: 7 }), 400, "malformed"],
    [changed({ seats: [{ seat: 1, name: "x".repeat(20_000_000) }] }), 413, "too large"],
    [{ record: null }, 400, "expected a record"],
    [{}, 400, "missing field `record`"],
    ["", 400, "malformed"],
    ['{"record": {', 400, "malformed", { accept: "text/html", referer: server.url }],
    [`{"record":${"[".repeat(100_000)}`, 400, "malformed"],
    [new Blob([new Uint8Array([0xff, 0xfe, 0x00])]), 400, "malformed"],
    [{ record }, 400, "application/json", { "content-type": "text/plain" }],
    [{ record }, 403, "another site", { origin: "http://elsewhere.test" }],
    [{ record }, 403, "another site", { origin: "null" }],
  ];
  for (const [body, status, cause, headers] of uploads) {
    const message: unknown = expect.stringContaining(cause);
    expect.soft(await post(server, body, headers)).toMatchObject({ status, body: { message } });
  }
  expect(await server.records()).toEqual([]);
});

test("another game cannot replace a stored one", async ({ server }) => {
  await post(server, { record });
  const impostor = { ...record, started_at: 1 };
  expect((await post(server, { record: impostor })).status).toBe(422);
  expect(await server.records()).toEqual([record]);
});
