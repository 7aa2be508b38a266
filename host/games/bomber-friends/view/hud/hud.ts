import type { Frame } from "../../../../contract/view.ts";
import type { Brush } from "../../../../gfx/brush.ts";
import { PAPER, RAMPS } from "../../../../gfx/palette.ts";
import { outline } from "../../../../gfx/shapes.ts";
import { around, type Bounds, SpriteSheet } from "../../../../gfx/sprite.ts";
import { TICKS_PER_SECOND } from "../../../../sim/rules.ts";
import { formatClock } from "../../../../ui/clock.ts";
import { capacityOf, strengthOf } from "../../rules/abilities.ts";
import { COLUMNS } from "../../rules/geometry.ts";
import { type Bomber, type Match, POWERS, type PowerUp } from "../../rules/state.ts";
import { TUNING } from "../../rules/tuning.ts";
import { castOf, colourOf } from "../cast.ts";
import { CARD, type Layout, UNITS } from "../layout.ts";
import { HURRY_SECONDS } from "../sound/cues.ts";
import { roleOf } from "../words.ts";
import { type CardFace, drawCard } from "./card.ts";
import { drawPlaque } from "./plaque.ts";

const FAST_FORWARD = "M-42-26L2-3L-42 20ZM4-26L48-3L4 20Z";
const CARD_BOUNDS: Bounds = { left: 10, top: 44, right: CARD.width + 14, bottom: CARD.height + 20 };

/** The cards and the clock. Each is baked, and baked again only when what it says changes. */
export class Hud {
  private readonly baked = new Map<
    string,
    { readonly content: string; readonly sheet: SpriteSheet }
  >();

  constructor(private readonly layout: Layout) {}

  draw(match: Match, { context }: Frame): void {
    const { cards, cardScale, origin, tile } = this.layout;
    for (const bomber of match.round.bombers) {
      const face = faceOf(match, bomber);
      const { x, y } = cards[bomber.seat];
      const paint = (brush: Brush): void => drawCard(brush, face);
      this.bake(`card ${bomber.seat}`, JSON.stringify(face), cardScale, CARD_BOUNDS, paint).draw(
        context,
        0,
        x,
        y,
      );
    }

    const { isSuddenDeath, isHurried, clockTicks } = match.round;
    const seconds = isSuddenDeath ? 0 : Math.ceil(clockTicks / TICKS_PER_SECOND);
    const clock = this.bake(
      "clock",
      `${seconds} ${isHurried}`,
      tile / UNITS,
      around(135, 66),
      (brush) => {
        drawPlaque(brush, -115, -44, 230, 88, seconds <= HURRY_SECONDS ? RAMPS.cherry : RAMPS.wood);
        if (isHurried) brush.flat(outline(FAST_FORWARD), PAPER, 4);
        else brush.text(formatClock(seconds), 0, -3, { size: 64 });
      },
    );
    clock.draw(context, 0, origin.x + ((COLUMNS - 1) / 2) * tile, origin.y - 0.24 * tile);
  }

  private bake(
    name: string,
    content: string,
    scale: number,
    bounds: Bounds,
    paint: (brush: Brush) => void,
  ): SpriteSheet {
    const known = this.baked.get(name);
    if (known?.content === content) return known.sheet;
    const sheet = new SpriteSheet(scale, bounds, 1, paint);
    this.baked.set(name, { content, sheet });
    return sheet;
  }
}

function faceOf(match: Match, bomber: Bomber): CardFace {
  const { seat, powers, hasFallen, curse } = bomber;
  const { wins, score } = match.seats[seat];
  const isPerson = bomber.player === "human";
  const extras: PowerUp[] = POWERS.filter((power) => powers[power] > 0);
  const isWinner = bomber.side === match.round.winner;
  return {
    character: castOf(match)[seat],
    colour: colourOf(match, bomber),
    role: roleOf(match, bomber),
    mood: hasFallen ? "dazed" : isWinner ? "glad" : curse ? "glum" : "calm",
    bombs: capacityOf(bomber),
    strength: strengthOf(bomber),
    speed: powers.speed + 1,
    extras: curse ? [...extras, "skull"] : extras,
    tally:
      match.options.kind === "ladder"
        ? { kind: "life", count: match.lives, places: isPerson ? match.lives : 0 }
        : { kind: "trophy", count: wins, places: TUNING.roundsToWin },
    footnote: match.round.isSuddenDeath ? `+${bomber.points}` : isPerson ? String(score) : "",
  };
}
