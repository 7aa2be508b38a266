import type { Front } from "../contract/front.ts";
import type { Manifest } from "../contract/manifest.ts";
import type { Store } from "../contract/storage.ts";
import type { Ponder } from "../contract/view.ts";
import { loadDisplayFont } from "../gfx/brush.ts";
import { rebind } from "../input/rebinding.ts";
import type { Kernels } from "../kernels/kernels.ts";
import { InputError } from "../sim/input-error.ts";
import type { Logic } from "../sim/logic.ts";
import { ponderIn } from "./ponder.ts";
import { rebindingsOf } from "./storage/bindings.ts";

export interface Game {
  readonly manifest: Manifest;
  readonly logic: Logic;
  readonly front: Front;
  readonly ponder: Ponder;
}

/** The games, each loaded when it is first wanted. */
export class Catalogue {
  constructor(
    readonly manifests: readonly Manifest[],
    private readonly loadKernels: () => Promise<Kernels>,
    private readonly startWorker: () => Worker,
    private readonly store: Store,
  ) {}

  has(id: string): boolean {
    return this.manifests.some((manifest) => manifest.id === id);
  }

  async load(id: string): Promise<Game> {
    const manifest = this.manifests.find((candidate) => candidate.id === id);
    if (!manifest) throw new InputError(`there is no game called ${JSON.stringify(id)} here`);
    const [logic, front] = await Promise.all([
      this.loadKernels().then((kernels) => manifest.loadLogic(kernels)),
      manifest.loadFront(),
      loadDisplayFont(),
      this.store.read(rebindingsOf(id)).then((rebindings) => rebind(manifest.controls, rebindings)),
    ]);
    return { manifest, logic, front, ponder: ponderIn(this.startWorker, id) };
  }
}
