// The tests' checks of layout and accessibility, contrast among them, in the night skin.
import { test } from "../support/fixtures.js";
import { declareScreenTests } from "../support/screens.js";

test.use({ colorScheme: "dark" });

await declareScreenTests({ sizes: [[1180, 820]], lang: "en", isThorough: true });
