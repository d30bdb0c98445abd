import { defineConfig } from "@playwright/test";
import tests from "../playwright.config.js";

// Measurements and screenshots: one at a time, and never part of CI.
export default defineConfig(tests, {
  testDir: ".",
  testMatch: "*.bench.ts",
  outputDir: "../test-results",
  workers: 1,
  timeout: 600_000,
  use: { viewport: { width: 1180, height: 820 } },
});
