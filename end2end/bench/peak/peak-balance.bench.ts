// Pillow Peak's balance tables, which docs/bots.md sets beside their targets.
import { spawnSync } from "node:child_process";
import { expect, test } from "../../support/fixtures.js";
import { ROOT } from "../../support/server.js";

test("the balance tables are printed", () => {
  const example = "run --quiet --locked --release --package judge --example peak_balance 6000000";
  const { status } = spawnSync("cargo", example.split(" "), { cwd: ROOT, stdio: "inherit" });
  expect(status).toBe(0);
});
