import type { RoomContext } from "../../../../contract/online.ts";
import type { Frame } from "../../../../contract/view.ts";
import { Brush } from "../../../../gfx/brush.ts";
import { frameFinale, type Framing } from "../../../../gfx/finale.ts";
import { arc, easeOut, noise, oneOf } from "../../../../gfx/motion.ts";
import { faded, type Ramp, RAMPS, SHADOW } from "../../../../gfx/palette.ts";
import { around, box, oval, polygon, type Size, star, TURN } from "../../../../gfx/shapes.ts";
import { animation, sprite, SpriteCache } from "../../../../gfx/sprite-cache.ts";
import { SpriteSheet } from "../../../../gfx/sprite.ts";
import { SMALL_ARENA_BOMBERS } from "../../rules/arenas.ts";
import type { Bomber, Match } from "../../rules/state.ts";
import { BOMBER_BOUNDS, drawBomber, GESTURES } from "../art/bomber.ts";
import { charactersOf } from "../art/characters.ts";
import { drawConfetti } from "../art/effects.ts";
import { paintLawn } from "../art/lawn.ts";
import { drawPlaque, drawTrophy } from "../art/prizes.ts";
import { finalResult, isWinForPeople } from "../words.ts";

export const WIPE_SECONDS = 0.7;
const WINNER_SCALE = 2.1;
const OTHER_SCALE = 1.25;
const CROWDED_SCALE = 0.6;
const RAYS = 12;
const CONFETTI_PIECES = 70;
const CONFETTI = [RAMPS.cherry, RAMPS.sun, RAMPS.mint, RAMPS.sky, RAMPS.cream].map((ramp) =>
  animation(around(13), 8, (brush, share) => drawConfetti(brush, ramp, share)),
);

interface PlacedBomber {
  readonly sheet: SpriteSheet;
  readonly x: number;
  readonly isWinner: boolean;
}

/** The end of a game: the winners on a podium and the others beside it. Baked for one size of window. */
export class Podium {
  private readonly framing: Framing;
  private readonly bombers: PlacedBomber[];
  private readonly stand: SpriteSheet;
  private readonly confetti: SpriteSheet[];
  private readonly sky: Ramp;
  /** When the bots have beaten the people, the sky is grey and nobody throws confetti. */
  private readonly isParty: boolean;

  /** `area` is the part of the canvas that it must fit in. */
  constructor(match: Match, canvas: Size, area: Size, room: RoomContext | null) {
    const { scale, reach } = (this.framing = frameFinale(canvas, area));
    const { bombers, winner } = match.round;
    const characters = charactersOf(match, room);
    const isWinner = ({ side, hasFallen }: Bomber): boolean =>
      winner === null ? !hasFallen : side === winner;
    const winners = bombers.filter(isWinner);
    const others = bombers.filter((bomber) => !isWinner(bomber));
    const winnerScale = winners.length > 1 ? 1.55 : WINNER_SCALE;
    const fit = bombers.length > SMALL_ARENA_BOMBERS ? CROWDED_SCALE : 1;
    const podiumHalf = 60 + winners.length * 55 * fit + 25;
    const placed = (bomber: Bomber, x: number): PlacedBomber => {
      const hasWon = isWinner(bomber);
      const pose = hasWon ? GESTURES.cheering : GESTURES.glum;
      const paint = (brush: Brush): void => drawBomber(brush, characters[bomber.seat], pose);
      const size =
        scale * (winners.length === 1 && hasWon ? 1 : fit) * (hasWon ? winnerScale : OTHER_SCALE);
      return { x, isWinner: hasWon, sheet: new SpriteSheet(size, BOMBER_BOUNDS, 1, paint) };
    };
    this.bombers = [
      ...winners.map((bomber, place) =>
        placed(bomber, (place - (winners.length - 1) / 2) * 145 * fit),
      ),
      ...others.map((bomber, place) =>
        placed(bomber, (place % 2 === 0 ? -1 : 1) * (podiumHalf + (75 + (place >> 1) * 115) * fit)),
      ),
    ];

    const [first = bombers[0]] = winners;
    this.isParty = isWinForPeople(match, room);
    this.sky = RAMPS[this.isParty ? characters[first.seat].scarf : "steel"];
    const cache = new SpriteCache(scale);
    const stand = sprite(reach, (brush) => {
      paintLawn(brush, reach);
      drawStand(brush, podiumHalf, finalResult(match, room), this.isParty);
    });
    this.stand = cache.sheetOf(stand);
    this.confetti = CONFETTI.map((piece) => cache.sheetOf(piece));
  }

  draw(frame: Frame, age: number): void {
    const { context, width, height, reducedMotion } = frame;
    const { scale, ...middle } = this.framing;
    const time = reducedMotion ? 0.2 : age;
    const brush = new Brush(context);
    const diagonal = Math.hypot(width, height);

    context.save();
    if (!reducedMotion)
      context.clip(oval(middle.x, middle.y, easeOut(age / WIPE_SECONDS) * diagonal));
    brush.fill(box(0, 0, width, height), this.sky.base);
    brush.at(this.framing, () => drawBackdrop(brush, this.sky, time, diagonal / scale));
    this.stand.draw(context, 0, middle.x, middle.y);
    for (const [index, { sheet, x, isWinner }] of this.bombers.entries()) {
      const hop = arc((time * 1.9 + index * 0.3) % 1);
      const y = isWinner ? 118 - hop * 46 : 262;
      const sigh = isWinner ? 1 : 1 + Math.sin(time * 2 + index) * 0.02;
      sheet.draw(context, 0, middle.x + x * scale, middle.y + y * scale, 1, sigh);
    }
    for (let piece = 0; this.isParty && piece < CONFETTI_PIECES; piece++) {
      const fall = (noise(piece) + time * (0.12 + noise(piece, 1) * 0.12)) % 1;
      const x = noise(piece, 2) * width + Math.sin(time * 2 + piece) * 16 * scale;
      oneOf(this.confetti, noise(piece, 3)).draw(context, time * 12 + piece, x, fall * height);
    }
    context.restore();
  }
}

function drawBackdrop(brush: Brush, sky: Ramp, time: number, reach: number): void {
  const wedge = polygon([
    [0, 0],
    [reach, -reach * 0.13],
    [reach, reach * 0.13],
  ]);
  for (let ray = 0; ray < RAYS; ray++) {
    const angle = (ray / RAYS) * TURN + time * 0.12;
    brush.at({ angle }, () => brush.fill(wedge, faded(sky.light, 0.4)));
  }
}

function drawStand(brush: Brush, half: number, headline: string, hasStars: boolean): void {
  brush.fill(oval(8, 274, half + 14, 24), SHADOW);
  brush.solid(box(-half + 14, 130, half * 2 - 28, 145, 14), RAMPS.cream, { depth: 12 });
  brush.solid(box(-half, 106, half * 2, 42, 14), RAMPS.cherry);
  brush.at({ y: 208, scale: 1.45 }, () => drawTrophy(brush));

  drawPlaque(brush, -310, -320, 620, 112, RAMPS.cherry);
  brush.text(headline, 0, -268, { size: 70, room: 520 });
  for (const side of hasStars ? [-1, 1] : [])
    brush.solid(star(side * 312, -266, 46, 24), RAMPS.sun, { depth: 5 });
}
