/** Holds whatever is baked for one size of canvas, and bakes it again when the size changes. */
export class Fitted<Baked> {
  /** The last that was asked for. */
  latest: Baked | null = null;
  private width = 0;
  private height = 0;

  to(
    { width, height }: { readonly width: number; readonly height: number },
    bake: () => Baked,
  ): Baked {
    if (this.latest !== null && width === this.width && height === this.height) return this.latest;
    [this.width, this.height] = [width, height];
    return (this.latest = bake());
  }

  forget(): void {
    this.latest = null;
  }
}
