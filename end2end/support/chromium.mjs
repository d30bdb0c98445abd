import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** @returns {string | undefined} A Chromium on PATH. Without one, Playwright uses its own. */
function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** @type {import("@playwright/test").LaunchOptions} */
export const launchOptions = {
  executablePath: findChromium(),
  // A name for loopback that browsers do not trust, like an address on home Wi-Fi.
  args: ["--host-resolver-rules=MAP table.test 127.0.0.1", "--disable-quic"],
};
