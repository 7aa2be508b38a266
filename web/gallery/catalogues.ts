// The sheets that games can bake without being played. The rest are found by rehearsal.

import { CAST } from "../../host/games/bomber-friends/view/cast.ts";
import { ArenaSprites, Sprites } from "../../host/games/bomber-friends/view/sprites.ts";
import { THEMES } from "../../host/games/bomber-friends/view/themes/index.ts";
import { buildingOf, FORM_COUNT } from "../../host/games/shapez-mini/rules/pieces.ts";
import { MARKS, type Trouble } from "../../host/games/shapez-mini/view/art/marks.ts";
import { StampRack } from "../../host/games/shapez-mini/view/scene/stamp-rack.ts";
import { Stamps } from "../../host/games/shapez-mini/view/scene/stamps.ts";
import { bakeSheets } from "../../host/games/socket-bot/view/art/sheets.ts";
import * as factory from "../../host/games/the-factory/rules/state.ts";
import { badge } from "../../host/games/the-factory/view/art/badges.ts";
import { tank } from "../../host/games/the-factory/view/art/bosses.ts";
import { bakeBits } from "../../host/games/the-factory/view/art/bursts.ts";
import type { Figure } from "../../host/games/the-factory/view/art/figure.ts";
import { heldGun } from "../../host/games/the-factory/view/art/guns.ts";
import { GLARES, type Mood, STANDING } from "../../host/games/the-factory/view/art/parts.ts";
import { pickup } from "../../host/games/the-factory/view/art/props.ts";
import { robot } from "../../host/games/the-factory/view/art/robots.ts";
import { shot } from "../../host/games/the-factory/view/art/shots.ts";
import { SpriteSheet } from "../../host/gfx/sprite.ts";
import { search } from "./search.ts";

const TILE_PIXELS = 64;
const SCALE = TILE_PIXELS / 100;

const keysOf = <Key extends string>(table: Readonly<Record<Key, unknown>>): Key[] =>
  Object.keys(table) as Key[];
const each = <Key extends string>(keys: readonly Key[], bake: (key: Key) => unknown): object =>
  Object.fromEntries(keys.map((key) => [key, bake(key)]));
const bake = ({ bounds, paint }: Figure): SpriteSheet => new SpriteSheet(SCALE, bounds, 1, paint);

/** Each gives data with sheets somewhere inside it. */
const CATALOGUES: Partial<Record<string, () => object>> = {
  "socket-bot": () => bakeSheets(TILE_PIXELS),
  "the-factory": () => ({
    ...each(factory.ENEMY_KINDS, (kind) =>
      each(keysOf<Mood>(GLARES), (mood) =>
        bake(kind === "tank" ? tank(0, mood, false) : robot(kind, STANDING, mood)),
      ),
    ),
    gun: each(factory.WEAPONS, (weapon) => bake(heldGun(weapon))),
    shot: each(factory.SHOTS, (kind) => bake(shot(kind))),
    pickup: each(factory.PICKUPS, (kind) => bake(pickup(kind))),
    badge: each(factory.UPGRADES, (upgrade) => bake(badge(upgrade))),
    bit: bakeBits(SCALE),
  }),
  "bomber-friends": () => ({
    ...new Sprites(TILE_PIXELS, CAST),
    ...each(keysOf(THEMES), (arena) => new ArenaSprites(TILE_PIXELS, THEMES[arena])),
  }),
  "shapez-mini": () => {
    const stamps = new Stamps(new StampRack(), TILE_PIXELS);
    const portraits = Array.from({ length: FORM_COUNT }, (_, form) => ({
      form,
      ...buildingOf(0, 0, form),
    }))
      .filter(({ facing, isFlipped }) => facing === 0 && !isFlipped)
      .map(({ kind, form }) => [kind, stamps.portrait(form)] as const);
    return {
      ...Object.fromEntries(portraits),
      mark: each(keysOf<Trouble>(MARKS), (trouble) => stamps.mark(trouble)),
    };
  },
};

export function catalogueOf(game: string): Map<SpriteSheet, string> {
  return search(CATALOGUES[game]?.(), (value) => value instanceof SpriteSheet);
}
