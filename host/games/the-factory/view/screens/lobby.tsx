import { choiceOf } from "../../../../contract/choice.ts";
import type { OnlineUi } from "../../../../contract/online.ts";
import { HERO_KINDS } from "../../rules/kinds.ts";
import type { Settings } from "../../rules/online.ts";
import { DIFFICULTIES } from "../../rules/options.ts";
import { CREW } from "../art/crew.ts";
import { DIFFICULTY_NAMES } from "../words/run.ts";
import { HERO_WORDS } from "../words/things.ts";
import { heroPicture } from "./pictures.tsx";

const HEROES = HERO_KINDS.map((kind) => [kind, HERO_WORDS[kind][0]] as const);
const LEVELS = DIFFICULTIES.map(
  (difficulty) => [difficulty, DIFFICULTY_NAMES[difficulty]] as const,
);

export const LOBBY: OnlineUi<Settings> = {
  peopleOnADevice: 1,
  isCooperative: true,
  lookOf(seat, { heroes }) {
    const kind = heroes[seat];
    return {
      name: HERO_WORDS[kind][0],
      theme: CREW[kind].scarf,
      picture: heroPicture(kind),
      hasBot: true,
    };
  },
  seatChoices: (seat, _, settings) => [
    choiceOf(`Hero ${seat + 1}`, settings.heroes[seat], HEROES, (kind) => ({
      ...settings,
      heroes: settings.heroes.with(seat, kind),
    })),
  ],
  matchChoices: (settings) => [
    choiceOf("Difficulty", settings.difficulty, LEVELS, (difficulty) => ({
      ...settings,
      difficulty,
    })),
  ],
};
