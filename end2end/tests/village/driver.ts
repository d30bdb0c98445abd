import type { Opening } from "../../support/games.js";
import { talkTo, TABLE } from "./village.js";

export default {
  name: { en: "Chitchat Village", ko: "도란도란 마을" },
  async firstMove(page) {
    await page.locator(`${TABLE}[data-drawn]`).waitFor();
    await talkTo(page, "doto");
    await page.locator(`${TABLE}[data-drawn]`).waitFor();
  },
} satisfies Opening;
