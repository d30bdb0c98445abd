import type { Driver } from "../../support/games.js";
import { firstMove } from "../cards/cards.js";

export default {
  name: { en: "Sleeping Queens", ko: "슬리핑 퀸즈" },
  firstMove: (page) => firstMove(page, "queens"),
  familyScenes: ["knight-and-dragon", "last-queen"],
  otherPages: ["/queens/learn"],
  result: "rivals",
  roomStart: ["add-bot", "start"],
} satisfies Driver;
