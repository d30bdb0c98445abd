import type { Driver } from "../../support/games.js";
import { Alkkagi } from "./alkkagi.js";

export default {
  name: { en: "Alkkagi", ko: "알까기" },
  async firstMove(page) {
    const game = await Alkkagi.on(page);
    await game.attack(await game.shooter());
  },
  familyScenes: ["hand-over", "last-stone"],
  otherPages: ["/alkkagi/learn", "/alkkagi/practice"],
  result: "rivals",
  roomStart: ["add-bot", "start"],
} satisfies Driver;
