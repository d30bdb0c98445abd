// Nothing to Report against its balance targets. The example prints the figures, and fails on a miss.
import { spawnSync } from "node:child_process";
import { expect, test } from "../../support/fixtures.js";
import { ROOT } from "../../support/server.js";

test("every balance target is met", () => {
  const example = "run --quiet --locked --release --package judge --example bureau_balance";
  const { status } = spawnSync("cargo", example.split(" "), { cwd: ROOT, stdio: "inherit" });
  expect(status).toBe(0);
});
