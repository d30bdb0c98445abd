// Runs each target of fuzz/ for FUZZ_SECONDS. A fault's input is left in target/fuzz/faults.
import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { ROOT } from "../support/server.js";

const SECONDS = Number(process.env.FUZZ_SECONDS ?? 120);
const TARGETS = ["record", "deck", "socket", "play"];

for (const target of TARGETS) {
  const cases = target === "record" ? "judge/tests/golden" : `fuzz/cases/${target}`;
  test(target, () => {
    test.setTimeout(0);
    const [corpus, faults] = [`target/fuzz/corpus/${target}`, "target/fuzz/faults/"];
    for (const folder of [corpus, faults]) mkdirSync(join(ROOT, folder), { recursive: true });
    // Sanitizers need a nightly compiler, and this code has nothing unsafe for them to watch.
    const build = ["--sanitizer", "none", "--debug-assertions", "--target-dir", "target/fuzz"];
    const { status, stderr } = spawnSync(
      "cargo",
      [
        ...["fuzz", "run", ...build, "--codegen-units", "16", "--features", "libfuzzer"],
        ...[target, corpus, cases, "--", `-max_total_time=${SECONDS}`],
        ...["-timeout=10", `-artifact_prefix=${faults}${target}-`],
      ],
      { cwd: ROOT, encoding: "utf8", maxBuffer: Infinity },
    );
    expect(status, stderr.slice(-6_000)).toBe(0);
    console.log(/^#.*DONE.*/m.exec(stderr)?.[0]);
  });
}
