import type { Driver } from "../../support/games.js";
import { swipe } from "./bureau.js";

export default {
  name: { en: "Nothing to Report", ko: "오늘도 이상 무" },
  firstMove: (page) => swipe(page, "left"),
  familyScenes: ["full-shelf", "council"],
  otherPages: ["/bureau/learn"],
  result: "party",
  hasNoOptions: true,
  roomStart: undefined,
} satisfies Driver;
