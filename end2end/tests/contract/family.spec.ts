// Two scenes of each game. `scripts/bench family` has them all, on a phone too.
import { driverOf, GAMES } from "../../support/games.js";
import { declareFamilyTests } from "./family.js";

for (const game of GAMES) {
  for (const scene of (await driverOf(game)).familyScenes) declareFamilyTests(game, scene);
}
