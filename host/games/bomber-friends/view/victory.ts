import type { Frame } from "../../../contract/view.ts";
import { Brush } from "../../../gfx/brush.ts";
import { frameFinale, type Framing } from "../../../gfx/finale.ts";
import { arc, easeOut, noise, oneOf } from "../../../gfx/motion.ts";
import { faded, type Ramp, RAMPS, SHADOW } from "../../../gfx/palette.ts";
import { box, oval, polygon, star, TURN } from "../../../gfx/shapes.ts";
import { around, SpriteSheet } from "../../../gfx/sprite.ts";
import type { Bomber, Match } from "../rules/state.ts";
import { BOMBER_BOUNDS, drawBomber, GESTURES } from "./art/bomber.ts";
import { drawConfetti } from "./art/effects.ts";
import { paintLawn } from "./art/lawn.ts";
import { drawTrophy } from "./art/prizes.ts";
import { castOf } from "./cast.ts";
import { drawPlaque } from "./hud/plaque.ts";
import { finalResult, isGoodNews } from "./words.ts";

export const WIPE_SECONDS = 0.7;
const HERO_SCALE = 2.1;
const OTHER_SCALE = 1.25;
const RAYS = 12;
const CONFETTI = 70;
const PARTY = [RAMPS.cherry, RAMPS.sun, RAMPS.mint, RAMPS.sky, RAMPS.cream];

interface Figure {
  readonly sheet: SpriteSheet;
  readonly x: number;
  readonly isHero: boolean;
}

/** The end of a game: the winners on a podium and the others beside it. Baked for one size of window. */
export class VictoryScene {
  private readonly framing: Framing;
  private readonly figures: Figure[];
  private readonly podium: SpriteSheet;
  private readonly confetti: SpriteSheet[];
  private readonly sky: Ramp;
  /** When the bots have beaten the people, the sky is grey and nobody throws confetti. */
  private readonly isParty: boolean;

  constructor(match: Match, { width, height }: Frame, hasResults: boolean) {
    const { scale, reach } = (this.framing = frameFinale(
      width,
      height,
      hasResults ? "ranked" : "none",
    ));
    const { bombers, winner } = match.round;
    const cast = castOf(match);
    const isHero = ({ side, hasFallen }: Bomber): boolean =>
      winner === null ? !hasFallen : side === winner;
    const heroes = bombers.filter(isHero);
    const others = bombers.filter((bomber) => !isHero(bomber));
    const heroScale = heroes.length > 1 ? 1.55 : HERO_SCALE;
    const podiumHalf = 60 + heroes.length * 55 + 25;
    const figure = (bomber: Bomber, x: number): Figure => ({
      x,
      isHero: isHero(bomber),
      sheet: new SpriteSheet(
        scale * (isHero(bomber) ? heroScale : OTHER_SCALE),
        BOMBER_BOUNDS,
        1,
        (brush) =>
          drawBomber(brush, cast[bomber.seat], isHero(bomber) ? GESTURES.cheering : GESTURES.glum),
      ),
    });
    this.figures = [
      ...heroes.map((bomber, place) => figure(bomber, (place - (heroes.length - 1) / 2) * 145)),
      ...others.map((bomber, place) =>
        figure(bomber, (place % 2 === 0 ? -1 : 1) * (podiumHalf + 75 + (place >> 1) * 115)),
      ),
    ];

    const [hero = bombers[0]] = heroes;
    this.isParty = isGoodNews(match);
    this.sky = RAMPS[this.isParty ? cast[hero.seat].scarf : "steel"];
    this.podium = new SpriteSheet(scale, reach, 1, (brush) => {
      paintLawn(brush, reach);
      drawPodium(brush, podiumHalf, finalResult(match), this.isParty);
    });
    this.confetti = PARTY.map(
      (ramp) =>
        new SpriteSheet(scale, around(13), 8, (brush, frame) =>
          drawConfetti(brush, ramp, frame / 8),
        ),
    );
  }

  draw(frame: Frame, age: number): void {
    const { context, width, height, reducedMotion } = frame;
    const { scale, ...middle } = this.framing;
    const time = reducedMotion ? 0.2 : age;
    const brush = new Brush(context);

    context.save();
    if (!reducedMotion)
      context.clip(
        oval(middle.x, middle.y, easeOut(age / WIPE_SECONDS) * Math.hypot(width, height)),
      );
    brush.fill(box(0, 0, width, height), this.sky.base);
    brush.at(this.framing, () =>
      drawBackdrop(brush, this.sky, time, Math.hypot(width, height) / scale),
    );
    this.podium.draw(context, 0, middle.x, middle.y);
    for (const [index, { sheet, x, isHero }] of this.figures.entries()) {
      const hop = arc((time * 1.9 + index * 0.3) % 1);
      const y = isHero ? 118 - hop * 46 : 262;
      const sigh = isHero ? 1 : 1 + Math.sin(time * 2 + index) * 0.02;
      sheet.draw(context, 0, middle.x + x * scale, middle.y + y * scale, 1, sigh);
    }
    for (let piece = 0; this.isParty && piece < CONFETTI; piece++) {
      const fall = (noise(piece) + time * (0.12 + noise(piece, 1) * 0.12)) % 1;
      const x = noise(piece, 2) * width + Math.sin(time * 2 + piece) * 16 * scale;
      oneOf(this.confetti, noise(piece, 3)).draw(context, time * 12 + piece, x, fall * height);
    }
    context.restore();
  }
}

function drawBackdrop(brush: Brush, sky: Ramp, time: number, reach: number): void {
  for (let ray = 0; ray < RAYS; ray++) {
    brush.at({ angle: (ray / RAYS) * TURN + time * 0.12 }, () =>
      brush.fill(
        polygon([
          [0, 0],
          [reach, -reach * 0.13],
          [reach, reach * 0.13],
        ]),
        faded(sky.light, 0.4),
      ),
    );
  }
}

function drawPodium(brush: Brush, half: number, headline: string, hasStars: boolean): void {
  brush.fill(oval(8, 274, half + 14, 24), SHADOW);
  brush.solid(box(-half + 14, 130, half * 2 - 28, 145, 14), RAMPS.cream, { depth: 12 });
  brush.solid(box(-half, 106, half * 2, 42, 14), RAMPS.cherry);
  brush.at({ y: 208, scale: 1.45 }, () => drawTrophy(brush));

  drawPlaque(brush, -310, -320, 620, 112, RAMPS.cherry);
  brush.text(headline, 0, -268, { size: 70 });
  for (const side of hasStars ? [-1, 1] : [])
    brush.solid(star(side * 312, -266, 46, 24), RAMPS.sun, { depth: 5 });
}
