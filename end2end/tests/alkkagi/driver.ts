import type { Driver } from "../../support/games.js";
import { Alkkagi } from "./alkkagi.js";

export default {
  name: { en: "Alkkagi", ko: "알까기" },
  async firstMove(page) {
    const game = await Alkkagi.on(page);
    for (let side = 0; side < 2; side++) await game.setOut();
    for (let side = 0; side < 2; side++) await game.keep();
    await game.attack(await game.shooter());
  },
  familyScenes: ["hand-over", "last-stone"],
  otherPages: ["/alkkagi/practice"],
  result: "rivals",
  roomStart: ["add-bot", "start"],
} satisfies Driver;
