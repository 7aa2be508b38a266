import type { ComponentChildren } from "preact";
import { isTouching } from "../../../../input/touching.ts";
import type { Action } from "../../index.ts";
import { objectionTo } from "../../rules/construction.ts";
import { canFlip, type Kind, shifted } from "../../rules/pieces.ts";
import { isOpen } from "../../rules/state.ts";
import { oreAt } from "../../rules/terrain.ts";
import { LEADS_ON } from "../art/belts.ts";
import { isDye } from "../art/items.ts";
import type { Desk } from "../desk/desk.tsx";
import { variantsOf } from "../desk/toolbox.ts";
import { troubleOf } from "../scene/machinery.ts";
import {
  BUILDINGS,
  COLOUR_NAMES,
  formatCount,
  OBJECTIONS,
  OUTLINE_NAMES,
  rateWords,
  TROUBLES,
} from "../words.ts";
import { ActionButton } from "./action-button.tsx";
import type { DeskProps } from "./hud.tsx";

interface Wording {
  readonly title: string;
  readonly rate?: string;
  readonly words?: string;
  readonly actions?: readonly Action[];
}

/** Says what is in hand or under the pointer, and what can be done with it. */
export function Caption({ desk }: DeskProps): ComponentChildren {
  const wording = wordingOf(desk);
  if (!wording) return null;
  const { title, rate, words, actions = [] } = wording;
  // A mouse has its right button for this.
  const canRelease = isTouching() && desk.hand.tool.type !== "none";
  return (
    <div class="caption">
      <b>{title}</b>
      {rate && <em>{rate}</em>}
      {words && <span>{words}</span>}
      <span class="chips">
        {actions.map((action) => (
          <ActionButton key={action} desk={desk} action={action} />
        ))}
        {canRelease && <ActionButton desk={desk} action="release" />}
      </span>
    </div>
  );
}

function wordingOf(desk: Desk): Wording | null {
  const { tool, selection } = desk.hand;
  const press = isTouching() ? "Tap" : "Click";
  const byMouse = (words: string): string => (isTouching() ? "" : words);
  if (desk.gestures.isTravelling) return { title: "Map", words: `${press} a place to go there.` };
  switch (tool.type) {
    case "none":
      return underPointer(desk);
    case "building":
      return inHand(desk, tool.kind);
    case "blueprint": {
      const words = `${formatCount(tool.pieces.length)} buildings. ${press} to build${byMouse(", or right-click to cancel")}.`;
      return { title: "Blueprint", words, actions: ["rotate", "mirror"] };
    }
    case "erase":
      return {
        title: "Erase",
        words: `${press} or drag.${byMouse(" The right button does it at any time.")}`,
      };
    case "pipette":
      return { title: "Pipette", words: `${press} a building to take another like it.` };
    case "select":
      return selection
        ? { title: "Selection", actions: ["copy", "cut", "delete", "blueprints"] }
        : { title: "Select", words: "Drag a box round what you want." };
  }
}

function inHand({ factory, hand, gestures }: Desk, kind: Kind): Wording {
  const [title, blurb] = BUILDINGS[kind];
  const objection =
    gestures.cell &&
    !gestures.current &&
    objectionTo(factory, shifted(hand.held[0], gestures.cell));
  const actions: Action[] = ["rotate"];
  if (canFlip(kind)) actions.push("mirror");
  if (variantsOf(kind).filter((each) => isOpen(factory, each)).length > 1) actions.push("variant");
  const words = objection && objection !== "taken" ? OBJECTIONS[objection] : blurb;
  return { title, rate: rateWords(factory.tiers, kind), words, actions };
}

function underPointer({ factory, gestures: { cell } }: Desk): Wording | null {
  if (!cell) return null;
  const survey = factory.conveyor.surveyBuildings({
    left: cell.x,
    top: cell.y,
    right: cell.x + 1,
    bottom: cell.y + 1,
  });
  if (survey.count === 0) {
    const ore = oreAt(factory.terrain, cell);
    const name = ore && (isDye(ore) ? `${COLOUR_NAMES[ore]} dye` : `${OUTLINE_NAMES[ore[0]]} ore`);
    return name ? { title: name } : null;
  }
  const [kind, trouble] = [survey.kind(0), troubleOf(survey, 0)];
  const [title, blurb] = BUILDINGS[kind];
  if (kind === "hub") return { title, words: blurb };
  if (kind === "belt" && !(survey.joined(0) & LEADS_ON)) {
    return {
      title,
      words: "It ends here. A belt takes from one place only, so joining two needs a balancer.",
    };
  }
  const stock = kind === "storage" ? `Holding ${survey.stock(0)}.` : undefined;
  return {
    title,
    rate: rateWords(factory.tiers, kind),
    words: trouble ? TROUBLES[trouble] : stock,
  };
}
