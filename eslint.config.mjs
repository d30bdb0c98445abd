import js from "@eslint/js";
import playwright from "eslint-plugin-playwright";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["target", "dist", "end2end/test-results"] },
  js.configs.recommended,
  typescript.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { project: ["tsconfig.json", "tsconfig.worker.json"] } },
    rules: {
      // The type checker knows which globals exist.
      "no-undef": "off",
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  {
    // Its packages are installed only for a benchmark, which checks its types.
    files: ["load/colyseus/**"],
    extends: [typescript.configs.disableTypeChecked],
  },
  {
    files: ["end2end/tests/**"],
    extends: [playwright.configs["flat/recommended"]],
    rules: {
      // `needs` is the only way to skip a test, since it fails in CI.
      "playwright/no-skipped-test": "error",
      "playwright/expect-expect": ["error", { assertFunctionPatterns: ["^expect[A-Z]"] }],
    },
  },
);
