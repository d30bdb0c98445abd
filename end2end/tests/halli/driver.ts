import type { Driver } from "../../support/games.js";
import { Table } from "./table.js";

export default {
  name: { en: "Halli Galli", ko: "할리갈리" },
  async firstMove(page) {
    await (await Table.on(page)).flip();
  },
  familyScenes: ["five", "final-bell"],
  otherPages: ["/halli/learn", "/halli/drill", "/halli/decks"],
  result: "rivals",
  roomStart: ["add-bot", "start"],
} satisfies Driver;
