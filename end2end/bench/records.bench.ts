// The record book's speed and memory as it grows. docs/performance.md has the method.
import { execFileSync, spawnSync } from "node:child_process";
import { closeSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/fixtures.js";
import { BINARY, emptyPostgres, hasPostgres, recordOf, ROOT } from "../support/server.js";

const REQUESTS = 100;

async function time(request: () => Promise<Response>): Promise<string> {
  const millis: number[] = [];
  for (let count = 0; count < REQUESTS; count++) {
    const began = performance.now();
    const response = await request();
    await response.arrayBuffer();
    millis.push(performance.now() - began);
    expect(response.status).toBe(200);
  }
  const [first] = millis;
  millis.sort((a, b) => a - b);
  const [median, p95] = [millis[REQUESTS / 2], millis[REQUESTS * 0.95 - 1]];
  return `median ${median?.toFixed(1)} ms, p95 ${p95?.toFixed(1)} ms, first ${first?.toFixed(1)} ms`;
}

/** The most memory that a process has held. Linux only. */
function peak(pid?: number): string {
  const kilobytes = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1];
  return `${Math.round(Number(kilobytes) / 1000)} MB`;
}

for (const games of [10_000, 100_000]) {
  test(`${games} games`, async ({ server }) => {
    test.setTimeout(1_800_000);
    const file = join(server.folder, "sample.json");
    const output = openSync(file, "w");
    const sample = `run --quiet --release --package judge --example sample_book ${games}`;
    spawnSync("cargo", sample.split(" "), { cwd: ROOT, stdio: ["ignore", output, "inherit"] });
    closeSync(output);

    for (const database of [server.database, ...(hasPostgres ? [emptyPostgres()] : [])]) {
      const began = performance.now();
      execFileSync(BINARY, ["import", file, "--database", database]);
      const seconds = Math.round((performance.now() - began) / 1000);
      console.log(`${games} games on ${database.split(":")[0]}: imported in ${seconds} s`);
      server.database = database;
      await server.restart({});

      const middle = "1790000000000-0";
      for (const path of ["", `?player=엄마&game=halli&before=${middle}`, "/player?name=엄마"]) {
        console.log(
          `  /records${path}: ${await time(() => fetch(`${server.url}/records${path}`))}`,
        );
      }
      console.log(`  upload: ${await time(() => server.upload(recordOf(["엄마", "아빠"])))}`);
      for (const path of ["/api/export", "/api/export.csv"]) {
        const before = peak(server.pid);
        let bytes = 0;
        const { body } = await fetch(server.url + path, {
          headers: { "accept-encoding": "identity" },
        });
        await body?.pipeTo(
          new WritableStream({ write: (chunk: Uint8Array) => void (bytes += chunk.length) }),
        );
        console.log(
          `  ${path}: ${Math.round(bytes / 1e6)} MB; peak memory ${before}, then ${peak(server.pid)}`,
        );
      }
    }
  });
}
