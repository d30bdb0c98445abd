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
    // What only the built binary has is skipped under `cargo leptos end-to-end`, never in CI.
    rules: { "playwright/no-skipped-test": ["error", { allowConditional: true }] },
  },
);
