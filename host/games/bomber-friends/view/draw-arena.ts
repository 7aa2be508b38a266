// The arena, back to front: moving floors, flames, all that stands by row, then all that flies.

import { arc, clamp, easeOut, lerp, noise, overshoot } from "../../../gfx/motion.ts";
import { TICKS_PER_SECOND } from "../../../sim/rules.ts";
import { beltAt, floorAt, isBurning, isGrounded, standing } from "../rules/board.ts";
import {
  cellOf,
  CELLS,
  columnOf,
  COLUMNS,
  DIRECTIONS,
  neighbour,
  rowOf,
  ROWS,
  TILE,
} from "../rules/geometry.ts";
import { BLOCK, OPEN } from "../rules/state.ts";
import { comingWalls } from "../rules/sudden-death.ts";
import { TUNING } from "../rules/tuning.ts";
import { BELT_TREAD } from "./art/floors.ts";
import { POWER_UPS } from "./art/power-ups.ts";
import { drawFallingBomber, drawStandingBomber } from "./draw-bombers.ts";
import { drawBombAt, drawFlames, drawFlyingBombs, drawReaches } from "./draw-bombs.ts";
import { UNITS } from "./layout.ts";
import type { Scene } from "./scene.ts";
import { VARIANTS } from "./themes/theme.ts";

const WALL_WARNING_TICKS = 70;
const WALL_FALL_TICKS = 14;
const POP_SECONDS = 0.3;
const SCATTER_SECONDS = 0.55;

export function drawArena(scene: Scene): void {
  const { context, sprites, arenaSprites, tile, match, effects } = scene;
  const walls = comingWalls(match.round).filter(
    ({ ticks }) => match.phase === "fight" && ticks < WALL_WARNING_TICKS,
  );

  drawMovingFloors(scene);
  for (const { cell, ticks } of walls) {
    const frame = (1 - ticks / WALL_WARNING_TICKS) * sprites.wallWarning.frames;
    sprites.wallWarning.draw(context, frame, columnOf(cell) * tile, rowOf(cell) * tile);
  }
  drawReaches(scene);
  drawFlames(scene);
  drawByDepth(scene);
  drawAwnings(scene);
  for (const { cell, ticks } of walls.filter((wall) => wall.ticks <= WALL_FALL_TICKS)) {
    const height = ((ticks - scene.lead) / WALL_FALL_TICKS) * 3;
    sprites.bricks.draw(
      context,
      brickOf(cell),
      columnOf(cell) * tile,
      (rowOf(cell) - height) * tile,
    );
  }
  drawFlyingBombs(scene);
  effects.particles.draw(context, { ...sprites.dust, splinter: arenaSprites.splinter }, tile);
  for (const bomber of match.round.bombers) if (bomber.hasFallen) drawFallingBomber(scene, bomber);
}

const variantOf = (cell: number): number => noise(cell, 9) * VARIANTS;
/** Each lap of the spiral has its own colour. */
const brickOf = (cell: number): number =>
  Math.min(columnOf(cell), rowOf(cell), COLUMNS - 1 - columnOf(cell), ROWS - 1 - rowOf(cell)) - 1;

function drawMovingFloors({ context, arenaSprites, tile, match, effects }: Scene): void {
  const treadsPerSecond = ((TUNING.beltSpeed * TICKS_PER_SECOND) / TILE) * (UNITS / BELT_TREAD);
  for (let cell = 0; cell < CELLS; cell++) {
    const floor = floorAt(match.round, cell);
    const belt = beltAt(match.round, cell);
    const sheet = belt
      ? arenaSprites.belts[belt]
      : floor.kind === "warp" && arenaSprites.warps[floor.pair];
    if (!sheet) continue;
    const loops = effects.now * (belt ? treadsPerSecond : 1.2);
    sheet.draw(context, loops * sheet.frames, columnOf(cell) * tile, rowOf(cell) * tile);
  }
}

/** Whatever moves is drawn after the last row that it is level with or in front of. */
function drawByDepth(scene: Scene): void {
  const { match, effects, between } = scene;
  const { troupe } = effects;
  const movers = [
    ...match.round.bombs.filter(isGrounded).map((bomb) => {
      const place = troupe.placeOf(bomb, between);
      // A bomber on a bomb is drawn in front of it, until it is well on its way north.
      return { depth: place.y - 0.2, draw: () => drawBombAt(scene, bomb, place) };
    }),
    ...standing(match.round).map((bomber) => {
      const place = troupe.placeOf(bomber, between);
      return { depth: place.y, draw: () => drawStandingBomber(scene, bomber, place) };
    }),
  ].sort((one, other) => one.depth - other.depth);

  let next = 0;
  for (let row = 0; row < ROWS; row++) {
    for (let column = 0; column < COLUMNS; column++) drawCell(scene, cellOf(column, row));
    while (next < movers.length && movers[next].depth < row + 0.5) movers[next++].draw();
  }
}

function drawCell(scene: Scene, cell: number): void {
  const { context, sprites, arenaSprites, tile, match } = scene;
  const { round } = match;
  const [x, y] = [columnOf(cell) * tile, rowOf(cell) * tile];

  if (round.tiles[cell] === OPEN) {
    drawPowerUp(scene, cell);
  } else if (round.tiles[cell] === BLOCK) {
    drawCrate(scene, cell);
  } else if (floorAt(round, cell).kind !== "wall") {
    sprites.bricks.draw(context, brickOf(cell), x, y);
  } else {
    const isBorder = columnOf(cell) % (COLUMNS - 1) === 0 || rowOf(cell) % (ROWS - 1) === 0;
    arenaSprites[isBorder ? "border" : "pillar"].draw(context, variantOf(cell), x, y);
  }
}

function drawCrate({ context, arenaSprites, tile, match, lead }: Scene, cell: number): void {
  const [x, y] = [columnOf(cell) * tile, rowOf(cell) * tile];
  const flame = match.round.flames.find((each) => each.cell === cell);
  if (!flame) {
    arenaSprites.crate.draw(context, variantOf(cell), x, y);
    return;
  }
  const { burningCrate } = arenaSprites;
  const burnt = clamp(1 - (flame.ticksLeft - lead) / TUNING.flameTicks, 0, 0.99);
  const scale = 1 + arc(burnt * 2.5) * 0.14 - clamp(burnt * 2 - 1) ** 2 * 0.8;
  burningCrate.draw(context, burnt * burningCrate.frames, x, y, scale);
}

function drawPowerUp({ context, sprites, tile, match, effects }: Scene, cell: number): void {
  const powerUp = match.round.powerUps[cell];
  if (!powerUp) return;
  const { from = null, at = -Infinity } = effects.arrivals.get(cell) ?? {};
  const age = effects.now - at;
  const flight = from ? clamp(age / SCATTER_SECONDS) : 1;
  const x = lerp(from?.x ?? 0, columnOf(cell), easeOut(flight));
  const y = lerp(from?.y ?? 0, rowOf(cell), easeOut(flight));
  const lift = 0.08 + Math.sin(effects.now * 4 + cell) * 0.035 + arc(flight) * 1.3;
  const scale = from || age > POP_SECONDS ? 1 : overshoot(age / POP_SECONDS);
  sprites.shadow.draw(context, 0, x * tile, (y + 0.28) * tile);
  sprites.tokens.draw(context, POWER_UPS.indexOf(powerUp), x * tile, (y - lift) * tile, scale);
}

/** An awning hides all but fire, which shows through it, and the winner once the round is over. */
function drawAwnings({ context, arenaSprites, tile, match: { round, phase } }: Scene): void {
  const hasAwning = (cell: number): boolean =>
    floorAt(round, cell).kind === "tunnel" && round.tiles[cell] === OPEN;
  for (let cell = 0; cell < CELLS; cell++) {
    if (!hasAwning(cell)) continue;
    const joins = DIRECTIONS.reduce(
      (sides, way) => (hasAwning(neighbour(cell, way)) ? sides | way : sides),
      0,
    );
    context.globalAlpha = isBurning(round, cell) || phase === "verdict" ? 0.3 : 1;
    arenaSprites.awning.draw(context, joins, columnOf(cell) * tile, rowOf(cell) * tile);
  }
  context.globalAlpha = 1;
}
