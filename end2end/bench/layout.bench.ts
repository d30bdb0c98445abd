// The tests' checks of layout and accessibility, at every size and in both languages.
import { declareScreenTests, LANGUAGES, SIZES } from "../support/screens.js";

await declareScreenTests(...LANGUAGES.map((lang) => ({ sizes: SIZES, lang, isThorough: true })));
