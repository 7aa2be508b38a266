import type { Brush } from "../../../../gfx/brush.ts";
import { around, type Bounds } from "../../../../gfx/sprite.ts";
import { boundsOf, buildingOf } from "../../rules/pieces.ts";
import { paintBelt } from "../art/belts.ts";
import { paintBody, paintFooting } from "../art/bodies.ts";
import { paintHubBody } from "../art/hub.ts";
import { ITEM_RADIUS, paintItem } from "../art/items.ts";
import { MARKS, type Trouble } from "../art/marks.ts";
import { paintPortrait, SMALL_ITEM_WEIGHT } from "../art/portraits.ts";
import { TOOL_FRAMES, TOOL_REACH, type ToolName, TOOLS } from "../art/tools.ts";
import type { Stamp, StampRack } from "./stamp-rack.ts";

const ORE_RADIUS = 27;
/** The stamps that are drawn most have numbers for names. A form is one byte. */
const FIRST_ID = { footing: 0, body: 256, portrait: 512, belt: 768 };

/** Every picture of the map at one size of tile, each painted when it is first wanted. */
export class Stamps {
  private readonly shelf: ReadonlyMap<string | number, Stamp>;

  constructor(
    readonly rack: StampRack,
    readonly tile: number,
  ) {
    this.shelf = rack.shelf(tile);
  }

  belt(facing: number, entry: number, frame: number, joined: number): Stamp {
    const id = FIRST_ID.belt + ((frame * 4 + entry) * 4 + facing) * 4 + joined;
    // Just under half a tile, so that rounding up adds no pixel.
    return (
      this.shelf.get(id) ??
      this.named(id, 49.99, (brush) => paintBelt(brush, facing, entry, frame, joined))
    );
  }

  footing(form: number): Stamp {
    return this.ofForm(FIRST_ID.footing, form, paintFooting);
  }

  body(form: number): Stamp {
    return this.ofForm(FIRST_ID.body, form, paintBody);
  }

  portrait(form: number): Stamp {
    return this.ofForm(FIRST_ID.portrait, form, paintPortrait);
  }

  item(key: string): Stamp {
    return (
      this.shelf.get(key) ??
      this.named(key, ITEM_RADIUS + 3, (brush) =>
        paintItem(brush, key, ITEM_RADIUS, SMALL_ITEM_WEIGHT),
      )
    );
  }

  ore(key: string): Stamp {
    return this.named(`ore ${key}`, ORE_RADIUS + 4, (brush) =>
      paintItem(brush, key, ORE_RADIUS, 1.3),
    );
  }

  tool(name: ToolName, turn: number, dye: string): Stamp {
    const frame = Math.floor(turn * TOOL_FRAMES);
    return this.named(name + frame + dye, TOOL_REACH, (brush) =>
      TOOLS[name](brush, frame / TOOL_FRAMES, dye),
    );
  }

  mark(trouble: Trouble): Stamp {
    return this.named(trouble, 26, MARKS[trouble]);
  }

  hub(): Stamp {
    return this.named("hub", 201, paintHubBody);
  }

  /** A picture that reaches so many hundredths of a tile from its middle. */
  named(id: string | number, reach: number, paint: (brush: Brush) => void): Stamp {
    return this.shelf.get(id) ?? this.rack.make(id, this.tile, around(reach), paint);
  }

  private ofForm(
    firstId: number,
    form: number,
    paint: (brush: Brush, form: number) => void,
  ): Stamp {
    const id = firstId + form;
    return (
      this.shelf.get(id) ??
      this.rack.make(id, this.tile, reachOf(form), (brush) => paint(brush, form))
    );
  }
}

function reachOf(form: number): Bounds {
  const { left, top, right, bottom } = boundsOf([buildingOf(0, 0, form)]);
  return {
    left: 51 - left * 100,
    top: 51 - top * 100,
    right: right * 100 - 46,
    bottom: bottom * 100 - 37,
  };
}
