// Many rooms at once, here and on Colyseus. docs/performance.md has the method.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { expect, test } from "../support/fixtures.js";
import { cpuSeconds, Load, megabytes, NO_ADDRESS_LIMIT, pin } from "../support/load.js";
import { ROOT } from "../support/server.js";

const SECONDS = 30;
const COLYSEUS = join(ROOT, "load/colyseus");
const [SERVER_CORE, LOAD_CORE] = [0, 1];

async function measure(peer: string, pid: number | undefined, port: number, flags: string[]) {
  const idle = megabytes(pid);
  const load = new Load(port, ["--peer", peer, "--spin", "--seconds", String(SECONDS), ...flags]);
  pin(load.pid, LOAD_CORE);
  await load.measuring();
  const before = cpuSeconds(pid);
  const report = await load.report();
  const [after, busy] = [cpuSeconds(pid), megabytes(pid)];
  await load.ended();
  expect(report).toMatchObject({ refusals: 0, overtaken: 0 });
  expect(report.failures).toEqual({});

  const kernel = after.kernel - before.kernel;
  const cpu = after.own - before.own + kernel;
  const row = {
    "actions/s": report.actions / SECONDS,
    "messages/s": report.messages / SECONDS,
    "bytes/message": report.bytes / report.messages,
    "% of a core": (100 * cpu) / SECONDS,
    "% of it in the kernel": (100 * kernel) / cpu,
    "actions/CPU-second": report.actions / cpu,
    "CPU µs/room/s": (1e6 * cpu) / SECONDS / report.rooms,
    "KB/connection": (1024 * (busy - idle)) / (4 * report.rooms),
    "median ms": report.median,
    "p99 ms": report.p99,
    "worst ms": report.worst,
  };
  const cells = Object.entries(row).map(([name, value]) => `${value.toFixed(1)} ${name}`);
  console.log(`${peer}: ${cells.join(", ")}`);
  return { ...report, rate: report.actions / cpu };
}

async function startColyseus(tapes: string) {
  const child = spawn("taskset", ["-c", String(SERVER_CORE), "node", "server.mjs", tapes], {
    cwd: COLYSEUS,
    env: { ...process.env, NODE_ENV: "production" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [line] = (await once(child.stdout, "data")) as [Buffer];
  return { child, port: (JSON.parse(line.toString()) as { port: number }).port };
}

test.beforeAll(() => {
  expect(parseInt(process.versions.node), "Colyseus needs Node.js 22").toBeGreaterThanOrEqual(22);
  const install = ["ci", "--ignore-scripts", "--no-audit", "--no-fund"];
  execFileSync("npm", install, { cwd: COLYSEUS });
  execFileSync("tsc", ["--project", COLYSEUS], { stdio: "inherit" });
});

for (const rooms of [250, 1_000, 2_500]) {
  test(`${rooms} rooms`, async ({ server }) => {
    const [size, tapes] = [["--rooms", String(rooms)], join(server.folder, "tapes.json")];
    const flags = [...NO_ADDRESS_LIMIT, "--log-format", "json"];
    await server.restart({ flags, core: SERVER_CORE });
    const ours = await measure("tablegame", server.pid, server.port, [...size, "--tapes", tapes]);
    await server.stop();

    const { child, port } = await startColyseus(tapes);
    try {
      const theirs = await measure("colyseus", child.pid, port, size);
      console.log(`${(ours.rate / theirs.rate).toFixed(2)} times the actions per CPU-second`);
      for (const figure of ["actions", "messages", "bytes"] as const) {
        expect(theirs[figure] / ours[figure], `the same ${figure}`).toBeCloseTo(1, 1);
      }
    } finally {
      child.kill("SIGKILL");
    }
  });
}
