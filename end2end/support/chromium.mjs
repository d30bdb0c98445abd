import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

// Chromium would draw parts of its own window in extra pages, a quarter of a test's work.
const WINDOW_PARTS = [
  "InitialWebUI",
  "PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "WebUIOmniboxPopup",
  "WebUIReloadButton",
];
// Only the last `--disable-features` counts, so these repeat Playwright's own.
const PLAYWRIGHTS = [
  "AimEnabled",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "SuppressFullscreenFromUnfocusedView",
  "ThirdPartyStoragePartitioning",
];

/** @returns {string | undefined} A Chromium on PATH. Without one, Playwright uses its own. */
function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** @type {import("@playwright/test").LaunchOptions} */
export const launchOptions = {
  executablePath: findChromium(),
  args: [
    // A name for loopback that browsers do not trust, like an address on home Wi-Fi.
    "--host-resolver-rules=MAP table.test 127.0.0.1",
    "--disable-quic",
    `--disable-features=${[...WINDOW_PARTS, ...PLAYWRIGHTS].join(",")}`,
  ],
};
