import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import type { Player } from "../../support/player.js";
import type { Server } from "../../support/server.js";

/** Puts the stand-in where the server will find it, with `cert.pem` and `key.pem` beside it. */
export function install({ folder }: Server): void {
  const selfSigned = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=table.test".split(" ");
  const files = ["-out", "cert.pem", "-keyout", "key.pem"];
  execFileSync("openssl", [...selfSigned, ...files], { cwd: folder, stdio: "ignore" });
  const program = join(import.meta.dirname, "cloudflared.mjs");
  const script = `#!/bin/sh\nexec "${process.execPath}" "${program}" "$@"\n`;
  writeFileSync(join(folder, "cloudflared"), script, { mode: 0o755 });
}

export function kill({ folder }: Server): void {
  process.kill(Number(readFileSync(join(folder, "cloudflared.pid"), "utf8")), "SIGKILL");
}

/** Waits for the room's link to be the tunnel's, and gives that origin. */
export async function farOrigin(host: Player): Promise<string> {
  await expect(host.action("copy")).toHaveAttribute("data-link", /^https:\/\/table\.test:/);
  return new URL((await host.action("copy").getAttribute("data-link")) ?? "").origin;
}
