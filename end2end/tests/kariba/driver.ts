import type { Driver } from "../../support/games.js";
import { firstMove } from "../cards/cards.js";

export default {
  name: { en: "Kariba", ko: "카리바" },
  firstMove: (page) => firstMove(page, "kariba"),
  familyScenes: ["chase", "alone"],
  otherPages: ["/kariba/learn"],
  result: "rivals",
  roomStart: ["add-bot", "start"],
} satisfies Driver;
