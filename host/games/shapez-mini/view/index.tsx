import type { Front } from "../../../contract/front.ts";
import type { Command } from "../rules/commands.ts";
import type { GameEvent } from "../rules/events.ts";
import { checkLevel, type Options } from "../rules/options.ts";
import type { Factory } from "../rules/state.ts";
import { ACHIEVEMENTS } from "./achievements.ts";
import { paintMascots } from "./art/mascots.ts";
import { Factories } from "./menus/factories.tsx";
import { HowToPlay } from "./menus/how-to-play.tsx";
import { LIBRARY } from "./saving/library.ts";
import { CARDS, checkedContentsAt, resume } from "./saving/slots.ts";
import { ShapezView } from "./view.ts";
import { formatCount } from "./words.ts";
import "./hud/hud.css";
import "./menus/menus.css";

function optionsOf(mode: string, level = 1): Options {
  return { isSandbox: mode === "sandbox", firstLevel: checkLevel(level), lastLevel: null };
}

export const front: Front<Factory, Command, GameEvent, Options> = {
  createView: (host) => new ShapezView(host),
  launch: (mode, level) => ({ options: optionsOf(mode, level) }),
  resume,
  setup: (mode, props) => <Factories {...props} options={optionsOf(mode)} />,
  howToPlay: () => <HowToPlay />,
  summarise: ({ level, conveyor }) => ({
    headline: `Level ${level - 1} complete`,
    facts: [["Buildings", formatCount(conveyor.buildingCount)]],
    isRanked: false,
  }),
  carryOn: (backstage) => resume({ options: optionsOf("campaign") }, backstage),
  async progress(store) {
    const card = (await store.read(CARDS)).find(({ options }) => !options.isSandbox);
    return card ? `Level ${card.level}` : null;
  },
  achievements: ACHIEVEMENTS,
  paintMascots,
  formats: (key, rules) => [CARDS, LIBRARY, checkedContentsAt(key, rules)],
};
