import type { Driver } from "../../support/games.js";
import { enterFirstRoom } from "./peak.js";

export default {
  name: { en: "Pillow Peak", ko: "베개산 원정대" },
  firstMove: enterFirstRoom,
  familyScenes: ["three-monsters", "shop"],
  otherPages: ["/peak/learn"],
  result: "party",
  roomStart: ["add-bot", "start"],
} satisfies Driver;
