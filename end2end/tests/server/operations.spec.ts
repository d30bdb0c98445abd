// What someone who hosts a site relies on: its log, its limits, its stop, and a database that fails.
import { once } from "node:events";
import { connect } from "node:net";
import { expect, needs, test } from "../../support/fixtures.js";
import { emptyPostgres, hasPostgres, recordOf, type Server } from "../../support/server.js";
import { hello, openRoom, post, SIX_FIVES, SlowLink, Wire } from "../../support/wire.js";

function uploadPadded(server: Server, bytes: number, headers = {}) {
  return fetch(`${server.url}/api/record_game`, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify({ record: recordOf([]) }).padEnd(bytes),
  });
}

/** Sends the start of a request, and gives all that the server says before it hangs up. */
function begin(server: Server, text: string) {
  const socket = connect(server.port, "127.0.0.1");
  let answer = "";
  socket.on("data", (chunk) => (answer += chunk.toString()));
  socket.write(text);
  return { socket, answer: once(socket, "close").then(() => answer) };
}

function uploadHead(length: number, more = "") {
  const head = "POST /api/record_game HTTP/1.1\r\nhost: localhost\r\n";
  return `${head}content-type: application/json\r\ncontent-length: ${length}\r\n${more}\r\n`;
}

test("the log is JSON, and holds nothing that names or admits anyone", async ({ page, server }) => {
  await server.stop();
  server.output = "";
  const flags = ["--log-format", "json", "--public-url", server.url, "--trust-proxy"];
  await server.start({ flags });
  const headers = { "x-forwarded-for": "192.0.2.77" };
  await page.request.post("/api/record_game", { data: { record: recordOf(["Secret"]) }, headers });
  await page.request.post("/api/record_game", { data: { record: { format: "Secret" } } });
  const key = (await page.context().cookies())[0]?.value ?? "";
  const code = await openRoom(server.url);
  const hellos = [{ ...hello(code), name: "Secret" }, hello(code)];
  const [host] = await Wire.pair(server.url, hellos);
  host.send({ say: { text: "Secret" } });
  host.send({ host: "finish" });
  await expect.poll(() => host.lobby?.round?.is_filed).toBe(true);
  const session = (await (
    await post(`${server.url}/api/rooms/poll`, hello(code))
  ).json()) as string;
  const paths = ["/records/player?name=Secret", `/records/join?key=${key}`, `/room/${code}`];
  paths.push("/Secret", "/halli/Secret", "/halli?Secret", `/api/rooms/poll/${session}?known=9`);
  for (const path of paths) await page.request.get(path);
  await post(`${server.url}/api/Secret`, {}, { "content-type": "application/json" });
  await server.stop("SIGTERM");

  const lines = server.output.trim().split("\n");
  expect(lines.map((line) => JSON.parse(line) as unknown)).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ message: "request", route: "/api/record_game", status: 200 }),
      expect.objectContaining({ message: "request", route: "/room/{code}", status: 200 }),
      expect.objectContaining({ message: "game filed", level: "INFO", game: "halli" }),
      expect.objectContaining({ message: "stopped" }),
    ]),
  );
  for (const secret of ["Secret", "192.0.2.77", key, code, session, hellos[0]?.token ?? ""]) {
    expect(server.output).not.toContain(secret);
  }
});

test("slow requests are given up on, and a quiet room is not", async ({ server }) => {
  await server.restart({ flags: ["--request-timeout", "2"] });
  const wire = await Wire.to(server.url, hello(await openRoom(server.url)));
  const starts = ["", "GET / HTTP/1.1\r\nho", `${uploadHead(100)}{`];
  const answers = await Promise.all(starts.map((text) => begin(server, text).answer));
  expect(answers).toEqual(["", "", expect.stringMatching(/^HTTP\/1.1 408/)]);
  await wire.barrier();
  expect(wire.closed).toBeUndefined();
});

test("a stop lets an upload in progress finish", async ({ server }) => {
  const body = JSON.stringify({ record: recordOf([]) });
  const wire = await Wire.to(server.url, hello(await openRoom(server.url)));
  const { socket, answer } = begin(server, uploadHead(body.length, "expect: 100-continue\r\n"));
  await once(socket, "data");
  const stopping = server.stop("SIGTERM");
  await expect.poll(() => wire.closed, { intervals: [10] }).toBe("unavailable");
  socket.write(body);
  expect(await answer).toContain("HTTP/1.1 200");
  await stopping;
  await server.start();
  expect(await server.records()).toHaveLength(1);
});

test.describe("an address that has uploaded its day's share", () => {
  test.use({ expectedNoise: /429/ });

  test("is told to wait, keeps its game, and holds up no other", async ({
    page,
    table,
    server,
  }) => {
    const flags = ["--max-upload-mb", "1", "--trust-proxy"];
    await server.restart({ flags });
    const upload = (bytes: number, headers = {}) => uploadPadded(server, bytes, headers);
    expect((await upload(999_000)).status).toBe(200);
    const refused = await upload(0);
    expect(refused.status).toBe(429);
    expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(1_000);
    const elsewhere = { "x-forwarded-for": "192.0.2.1", authorization: `Bearer ${server.key}` };
    expect((await upload(0, elsewhere)).status).toBe(200);

    const buffer = Buffer.from(JSON.stringify(recordOf([])));
    const multipart = { file: { name: "game.json", mimeType: "application/json", buffer } };
    const imported = await page.request.post("/records/import", { multipart });
    expect(imported.status()).toBe(429);
    expect(await imported.text()).toContain("Too much has been sent");

    const wire = await Wire.to(server.url, hello(await openRoom(server.url)));
    wire.send("add_companion");
    wire.send({ host: "start" });
    await wire.barrier();
    expect([wire.refusals, wire.lobby?.round]).toEqual([["too_many_games"], null]);

    await table.start("players=2");
    await table.finishNow();
    await expect(page.locator("[data-save]")).toHaveAttribute("data-save", "waiting");
    await server.restart({ flags });
    await expect.poll(() => server.records(), { timeout: 30_000 }).toHaveLength(3);
  });
});

test("an import that is too large for the share does not use it up", async ({ page, server }) => {
  await server.restart({ flags: ["--max-upload-mb", "1"] });
  const statusOf = async (bytes: number) => {
    const buffer = Buffer.from(JSON.stringify(recordOf([])).padEnd(bytes));
    const multipart = { file: { name: "game.json", mimeType: "application/json", buffer } };
    return (await page.request.post("/records/import", { multipart })).status();
  };
  const formless = await page.request.post("/records/import", {
    headers: { "content-type": "multipart/form-data; boundary=never" },
    data: Buffer.alloc(2e6),
  });
  expect(formless.status()).toBe(429);
  expect([await statusOf(2e6), await statusOf(9e5), await statusOf(9e5)]).toEqual([429, 200, 429]);
});

test("a room's game is paid for when it is stored, and asking costs nothing", async ({
  server,
}) => {
  await server.restart({ flags: ["--max-upload-mb", "1"] });
  // This leaves room for one game.
  expect((await uploadPadded(server, 975_000)).status).toBe(200);
  const code = await openRoom(server.url, SIX_FIVES);
  const [host, guest] = await Wire.pair(server.url, [hello(code), hello(code)]);
  for (let asked = 0; asked < 3; asked++) guest.send({ host: "start" });
  await guest.barrier();
  expect(guest.refusals).toEqual(["not_host", "not_host", "not_host"]);

  guest.send({ give_up: 3 });
  await expect.poll(() => server.records()).toHaveLength(2);
  host.send({ rematch: true });
  await host.barrier();
  expect(host.refusals).toEqual(["too_many_games"]);
});

test("while PostgreSQL is away games end and begin, and no result is lost", async ({ server }) => {
  needs(hasPostgres, "PostgreSQL");
  const url = new URL(emptyPostgres());
  const link = await SlowLink.to(Number(url.port), 0);
  url.port = new URL(link.url).port;
  server.database = url.href;
  await server.restart({ flags: ["--max-upload-mb", "1"] });
  const play = async () => {
    const code = await openRoom(server.url, SIX_FIVES);
    return Wire.pair(server.url, [hello(code), hello(code)]);
  };
  const before = await play();

  link.isDown = true;
  link.cut();
  const pairs = [before, await play()];
  for (const [host, guest] of pairs) {
    guest.send({ give_up: 3 });
    await expect.poll(() => host.lobby?.round).toMatchObject({ is_over: true, is_filed: false });
    for (const wire of [host, guest]) wire.send({ rematch: true });
    await expect.poll(() => host.turn).toBeDefined();
    for (const wire of [guest, host]) wire.send("leave");
  }
  const [health, upload] = [fetch(`${server.url}/health`), uploadPadded(server, 900_000)];
  expect([(await health).status, (await upload).status]).toEqual([503, 503]);

  link.isDown = false;
  await expect.poll(async () => (await fetch(`${server.url}/health`)).status).toBe(200);
  await expect.poll(() => server.records(), { timeout: 30_000 }).toHaveLength(4);
  // The try that failed has used none of the address's share.
  expect((await uploadPadded(server, 900_000)).status).toBe(200);
});
