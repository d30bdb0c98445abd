// Many villages at once. docs/performance.md has the method.
import { expect, test } from "../../support/fixtures.js";
import { cpuSeconds, Load, megabytes, NO_ADDRESS_LIMIT, pin } from "../../support/load.js";

const [VILLAGES, PLAYERS, SECONDS] = [200, 800, 30];
const [SERVER_CORE, LOAD_CORE] = [0, 1];

for (const flooded of [0, 4]) {
  test(`${VILLAGES} villages, and ${flooded} more that are flooded`, async ({ server }) => {
    const flags = [...NO_ADDRESS_LIMIT, "--public-url", server.url, "--log-format", "json"];
    await server.restart({ flags, core: SERVER_CORE });
    const idle = megabytes(server.pid);
    const load = new Load(
      server.port,
      `--villages --rooms ${VILLAGES} --flooded ${flooded} --seconds ${SECONDS} --spin`.split(" "),
    );
    pin(load.pid, LOAD_CORE);
    await load.measuring();
    const before = cpuSeconds(server.pid);
    const report = await load.report();
    const [after, busy] = [cpuSeconds(server.pid), megabytes(server.pid)];
    await load.ended();
    expect(report).toMatchObject({ rooms: VILLAGES, overtaken: 0 });
    expect(report.failures).toEqual({});

    const cpu = after.own + after.kernel - before.own - before.kernel;
    const row = {
      "steps/s": report.actions / SECONDS,
      "messages/s": report.messages / SECONDS,
      "floods/s": report.reconnections / SECONDS,
      "% of a core": (100 * cpu) / SECONDS,
      "CPU µs/player/s": (1e6 * cpu) / SECONDS / PLAYERS,
      "KB/player": (1024 * (busy - idle)) / PLAYERS,
      "median ms": report.median,
      "p99 ms": report.p99,
      "worst ms": report.worst,
    };
    console.log(
      Object.entries(row)
        .map(([name, value]) => `${value.toFixed(1)} ${name}`)
        .join(", "),
    );
  });
}
