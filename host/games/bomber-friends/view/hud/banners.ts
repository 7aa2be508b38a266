// Words over the arena. The brush's origin is the arena's middle, at 100 units to a tile.

import type { Brush } from "../../../../gfx/brush.ts";
import { clamp, easeOut, overshoot } from "../../../../gfx/motion.ts";
import { INK, PAPER, RAMPS } from "../../../../gfx/palette.ts";
import { outline, oval } from "../../../../gfx/shapes.ts";
import type { Point } from "../../../../point.ts";
import { isBoss, SPECIES } from "../../rules/adventure/species.ts";
import { type ArenaGrid, TILE } from "../../rules/geometry.ts";
import type { Match } from "../../rules/state.ts";
import { drawPlaque } from "../art/prizes.ts";
import { type Effects, LABEL_STYLES } from "../effects/effects.ts";
import { isHere } from "../input/people.ts";
import { UNITS } from "../scene/layout.ts";
import { MONSTER_NAMES, roundResult, roundTitle, signFor, tagOf } from "../words.ts";

const GO_SECONDS = 0.6;
const SUDDEN_DEATH_SECONDS = 1.5;
/** The blast that ends a round is left in clear view this long. */
const RESULT_DELAY_SECONDS = 0.5;
const NAME_TAG_SECONDS = 1.5;
const WIDEST_HEADLINE = 1120;

/** From tiles to the brush's units. */
function placeOver(grid: ArenaGrid, { x, y }: Point): Point {
  return { x: (x - (grid.columns - 1) / 2) * UNITS, y: (y - (grid.rows - 1) / 2) * UNITS };
}

/** `seconds` is the time since the phase began. */
export function drawBanners(brush: Brush, match: Match, effects: Effects, seconds: number): void {
  const { grid } = match.round;
  drawLabels(brush, grid, effects);
  if (match.phase === "fight") drawBossLives(brush, match);
  if (match.phase === "ready") {
    drawRoundSign(brush, match, seconds);
    drawNameTags(brush, match, effects);
  } else if (match.phase === "fight") {
    if (seconds < NAME_TAG_SECONDS) drawNameTags(brush, match, effects);
    drawHeadline(brush, grid, "Go!", RAMPS.sun.base, seconds, GO_SECONDS);
    const sinceAlarm = effects.now - effects.suddenDeathAt;
    const alarm = match.round.stage ? "They are angry!" : "Sudden death!";
    drawHeadline(brush, grid, alarm, RAMPS.cherry.light, sinceAlarm, SUDDEN_DEATH_SECONDS);
  } else if (match.phase === "verdict") {
    // The words keep to the half of the arena where the winner is not.
    const winner = match.round.bombers.find(({ hasFallen }) => !hasFallen);
    const y = winner ? (winner.y / TILE > (grid.rows - 1) / 2 ? -300 : 330) : 0;
    brush.at({ y }, () =>
      drawHeadline(
        brush,
        grid,
        roundResult(match, effects.room),
        PAPER,
        seconds - RESULT_DELAY_SECONDS,
        Infinity,
      ),
    );
  }
}

function drawHeadline(
  brush: Brush,
  grid: ArenaGrid,
  words: string,
  colour: string,
  age: number,
  duration: number,
): void {
  if (age <= 0 || age >= duration) return;
  const opacity = clamp((duration - age) / 0.15);
  brush.at({ scale: overshoot(age / 0.22), angle: -0.04, opacity }, () =>
    brush.text(words, 0, 0, {
      size: words.length < 5 ? 260 : 150,
      room: Math.min(WIDEST_HEADLINE, (grid.columns - 1) * UNITS),
      colour,
      outline: 0.09,
    }),
  );
}

function drawRoundSign(brush: Brush, match: Match, seconds: number): void {
  const [title, advice] = signFor(match.round);
  const [large, small] = [brush.legible(58), brush.legible(46)];
  brush.at(
    { scale: overshoot(seconds / 0.25) * Math.min(1, match.round.grid.columns / 11) },
    () => {
      drawPlaque(brush, -450, -150, 900, 300, RAMPS.cream);
      drawPlaque(brush, -230, -200, 460, 96, RAMPS.cherry);
      brush.text(roundTitle(match), 0, -155, { size: large });
      brush.text(title, 0, -18, { size: 110, room: 840, colour: RAMPS.sun.base, outline: 0.08 });
      brush.text(advice, 0, 88, { size: small, room: 840, colour: INK, outline: 0 });
    },
  );
}

/** Along the bottom border. */
function drawBossLives(brush: Brush, { round }: Match): void {
  const boss = round.stage?.monsters.find(({ kind }) => isBoss(kind));
  if (!boss) return;
  const places = SPECIES[boss.kind].lives;
  const width = 400 + places * 56;
  brush.at({ x: -width / 2, y: ((round.grid.rows - 1) / 2) * UNITS - 6 }, () => {
    drawPlaque(brush, 0, -42, width, 84, RAMPS.grape);
    brush.text(MONSTER_NAMES[boss.kind], 24, -3, {
      size: brush.legible(50),
      room: 340,
      align: "left",
    });
    for (let place = 0; place < places; place++)
      brush.flat(
        oval(404 + place * 56, -3, place < boss.lives ? 21 : 9),
        place < boss.lives ? RAMPS.cherry.base : RAMPS.grape.deep,
      );
  });
}

/** Says who is who as a round starts. */
function drawNameTags(brush: Brush, match: Match, { now, room }: Effects): void {
  const { grid } = match.round;
  for (const bomber of match.round.bombers) {
    const tag = tagOf(match, bomber, room);
    if (tag === null) continue;
    const { x, y } = placeOver(grid, { x: bomber.x / TILE, y: bomber.y / TILE });
    // A tag goes below a bomber that is too near the top for one above.
    const side = bomber.y < 2.5 * TILE ? 1 : -1;
    const reach = (side > 0 ? 52 : 108) + Math.sin(now * 9) * 5;
    brush.at({ x, y: y + side * reach }, () => {
      const colour = isHere(match.round, bomber.seat, room) ? RAMPS.sun.base : PAPER;
      brush.at({ scaleY: side }, () => brush.flat(outline("M0 0 19 24H-19Z"), colour));
      brush.text(tag, 0, side * 56, {
        size: brush.legible(50),
        room: 280,
        colour,
      });
    });
  }
}

function drawLabels(brush: Brush, grid: ArenaGrid, { labels, now }: Effects): void {
  for (const { words, style, at, ...place } of labels) {
    const { seconds, colour } = LABEL_STYLES[style];
    const size = brush.legible(LABEL_STYLES[style].size);
    const share = (now - at) / seconds;
    const { x, y } = placeOver(grid, place);
    const room = (grid.columns - 2) * UNITS;
    const spare = Math.max(0, room - brush.textWidth(words, size)) / 2;
    const placement = {
      x: clamp(x, -spare, spare),
      y: y - 60 - easeOut(share) * 40,
      opacity: clamp((1 - share) * 5),
    };
    brush.at({ ...placement, scale: overshoot(share * 7) }, () =>
      brush.text(words, 0, 0, { size, colour, room }),
    );
  }
}
