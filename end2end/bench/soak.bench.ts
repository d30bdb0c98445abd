// Ten minutes of games, reconnections and abandoned pages, through which the database goes away.
// docs/performance.md has the method.
import { execFileSync } from "node:child_process";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "../support/fixtures.js";
import { Load, megabytes, NO_ADDRESS_LIMIT } from "../support/load.js";
import { emptyPostgres, fillBook, hasPostgres, ROOT } from "../support/server.js";
import { openRoom } from "../support/wire.js";
import { GAMES } from "../support/games.js";

const MINUTES = 10;
const ROOMS = 500;
const STORM_EVERY = 20;
const [OUTAGE_FROM, OUTAGE_UNTIL] = [3, 4];

function controlPostgres(...args: string[]) {
  const script = 'source scripts/postgres.sh; control_postgres "$@"';
  execFileSync("bash", ["-c", script, "bash", ...args], { cwd: ROOT, stdio: "ignore" });
}

/** Hangs up in the middle of the request, just after it, or on the answer's first bytes. */
function abandon(port: number, path: string, stage: number) {
  const request = `GET ${path} HTTP/1.1\r\nhost: localhost\r\naccept-encoding: gzip\r\n\r\n`;
  const socket = connect(port, "127.0.0.1", () => {
    socket.write(stage === 0 ? request.slice(0, 20) : request);
    if (stage < 2) setTimeout(() => socket.resetAndDestroy(), stage);
  });
  socket.once("data", () => socket.resetAndDestroy());
  socket.on("error", () => undefined);
}

test("memory stays flat, and no result is lost", async ({ server }) => {
  test.setTimeout((MINUTES + 4) * 60_000);
  expect(hasPostgres, "this needs PostgreSQL").toBe(true);
  server.database = emptyPostgres();
  await server.restart({ flags: [...NO_ADDRESS_LIMIT, "--log-format", "json"] });
  const pages = ["/", ...GAMES.map((game) => `/${game}`), "/join", "/api/export"];
  pages.push(...(await fillBook(server)).map(encodeURI), `/room/${await openRoom(server.url)}`);

  const load = new Load(server.port, [
    ...["--rooms", String(ROOMS), "--minutes", "1"],
    ...["--seconds", String(MINUTES * 60), "--storm-every", String(STORM_EVERY)],
  ]);
  await load.measuring();
  let abandoned = 0;
  const abandoning = setInterval(() => {
    abandon(server.port, pages[abandoned % pages.length] ?? "/", abandoned++ % 3);
  }, 20);
  const peaks: number[] = [];
  for (let minute = 0; minute < MINUTES; minute++) {
    if (minute === OUTAGE_FROM) controlPostgres("stop", "--mode", "immediate");
    if (minute === OUTAGE_UNTIL) controlPostgres("restart");
    const samples: number[] = [];
    while (samples.length < 12) samples.push(await sleep(5_000).then(() => megabytes(server.pid)));
    const [least, most] = [Math.min(...samples), Math.max(...samples)].map(Math.round);
    peaks.push(Math.max(...samples));
    console.log(`minute ${minute + 1}: ${least} to ${most} MB`);
  }
  clearInterval(abandoning);

  const { finished, failures, ...figures } = await load.report();
  console.log(figures, `${finished.length} games finished, ${abandoned} pages abandoned`);
  expect(failures).toEqual({});
  expect(finished.length).toBeGreaterThan(0.8 * ROOMS * MINUTES);
  expect(peaks.at(-1)).toBeLessThan(1.05 * (peaks[OUTAGE_UNTIL + 1] ?? 0));
  const findLost = async () => {
    const stored = new Set((await server.records()).map(({ id }) => id));
    return finished.filter((id) => !stored.has(id));
  };
  await expect.poll(findLost, { timeout: 30_000 }).toEqual([]);
});
