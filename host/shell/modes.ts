import type { Manifest, Mode } from "../contract/manifest.ts";
import { InputError } from "../sim/input-error.ts";

/** Without an id, the game's first mode. Throws `InputError` for one that it does not have. */
export function modeOf({ modes, title }: Manifest, id: string = modes[0].id): Mode {
  const mode = modes.find((each) => each.id === id);
  if (!mode) throw new InputError(`${title} has no mode called ${JSON.stringify(id)}`);
  return mode;
}
