// A tablet and the two tightest phones. `scripts/bench layout` has every size, in both languages.
import { test } from "../support/fixtures.js";
import { declareScreenTests } from "../support/screens.js";

// High enough for axe to see the whole of each dialog.
test.use({ viewport: { width: 1180, height: 820 } });

await declareScreenTests({
  sizes: [
    [1180, 820],
    [740, 360],
    [360, 640],
  ],
  lang: "ko",
  isThorough: false,
});
