import { loadKernels } from "../../host/kernels/index.ts";
import { tournament } from "../games/bomber-friends/tournament.ts";
import { check, percent } from "./check.ts";

const ROUNDS = 200;
const MATCH_UPS = [
  { hero: "hard", others: "easy", winsAtLeast: 0.7, ownBombsUnder: 0.03 },
  { hero: "hard", others: "normal", winsAtLeast: 0.4, ownBombsUnder: 0.03 },
  { hero: "normal", others: "easy", winsAtLeast: 0.45 },
  { hero: "easy", others: "easy", ownBombsUnder: 0.15 },
];

const kernels = await loadKernels();

export function sweepBomberFriends() {
  for (const { hero, others, winsAtLeast, ownBombsUnder } of MATCH_UPS) {
    console.log(`BomberFriends, ${ROUNDS} rounds: one ${hero} bot against three ${others}`);
    const result = tournament(kernels, { hero, others, rounds: ROUNDS });
    const { won, wonOnPoints, drawn, ownBombs, crates, knockouts, seconds, winsBySeat } = result;
    console.log(
      `       wins ${percent(won)} (${percent(wonOnPoints)} on points), draws ${percent(drawn)}, dies by its own bombs ${percent(ownBombs)}`,
    );
    console.log(
      `       a round lasts ${seconds.toFixed(0)} s; wins by seat ${winsBySeat.join(", ")}`,
    );
    if (winsAtLeast) check(`wins at least ${percent(winsAtLeast)}`, won >= winsAtLeast);
    if (ownBombsUnder) check(`own bombs under ${percent(ownBombsUnder)}`, ownBombs < ownBombsUnder);
    check(
      `digs ${crates.toFixed(1)} crates and makes ${knockouts.toFixed(2)} knockouts a round`,
      crates > 10 && knockouts > 0.2,
    );
  }
}
