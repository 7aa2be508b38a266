/** The tones of one material, from cool shadow to warm light. */
export interface Ramp {
  readonly deep: string;
  readonly shade: string;
  readonly base: string;
  readonly light: string;
}

const ramp = (deep: string, shade: string, base: string, light: string): Ramp => ({
  deep,
  shade,
  base,
  light,
});

/** The outline of everything, and the colour of text on light ground. */
export const INK = "#2d1e3e";
export const PAPER = "#fffaee";
export const SHADOW = "rgb(45 30 62 / 0.26)";

/** The whole arcade's colours. Each game takes a subset. */
export const RAMPS = {
  cherry: ramp("#7c1f48", "#c22f4b", "#f04e4e", "#ff9478"),
  ember: ramp("#8f2f36", "#d9542b", "#ff8636", "#ffbf6b"),
  sun: ramp("#a8602c", "#eda023", "#ffd23e", "#fff3a1"),
  lawn: ramp("#4f9a4f", "#7fc257", "#8dcd5f", "#a9de72"),
  leaf: ramp("#1c5247", "#2a7a4b", "#45a34d", "#86d160"),
  mint: ramp("#1d6068", "#279a8c", "#4fcfae", "#a8f2cf"),
  sea: ramp("#1d5f94", "#2391bd", "#3dbfd6", "#a2ecea"),
  sky: ramp("#2b3a8c", "#3567cf", "#4d9bf5", "#9ad6ff"),
  grape: ramp("#3d2670", "#6540ad", "#9565e0", "#cfa4fa"),
  rose: ramp("#8f3673", "#dd5f9f", "#ff93c0", "#ffd3df"),
  wood: ramp("#6b3a34", "#b06a3b", "#df9d52", "#f8cf85"),
  bark: ramp("#3e2639", "#633c3f", "#8a5a46", "#b98459"),
  sand: ramp("#c08f5c", "#ecc886", "#f5d697", "#fdeabb"),
  cream: ramp("#a98a86", "#e6cdb2", "#fff1d6", "#ffffff"),
  stone: ramp("#4c4a6b", "#7c7f9f", "#aab0c4", "#dcdfe4"),
  steel: ramp("#2e3354", "#475578", "#6a80a3", "#a3bbd1"),
  coal: ramp("#1b1730", "#2e2b4d", "#474870", "#8489b5"),
  snow: ramp("#8fa3d4", "#cfdcf2", "#e6eefa", "#ffffff"),
  ice: ramp("#4f8fcf", "#8ccdf0", "#a3dcf7", "#dcf7ff"),
  moss: ramp("#1e2c4a", "#3d6f7c", "#457b86", "#6aa5a0"),
  lime: ramp("#23703f", "#3aa83a", "#5fd23f", "#b4f27a"),
  cobalt: ramp("#242c86", "#2f55d4", "#4179ff", "#8fb8ff"),
  orchid: ramp("#61247f", "#a83bc9", "#d95cf2", "#f3adff"),
  aqua: ramp("#1a7596", "#23bdd1", "#58eef0", "#c6fff8"),
  linen: ramp("#a9a9b4", "#dcdad3", "#f3efe4", "#fbf8f0"),
  slate: ramp("#3b3a56", "#555873", "#686d89", "#8c92aa"),
  dusk: ramp("#5d6788", "#8f9db9", "#b3c1d6", "#dbe4ee"),
  sage: ramp("#5a716c", "#7c9f8b", "#a3c4a5", "#d6ebcb"),
  clay: ramp("#80606a", "#b8857f", "#dcab98", "#f7dcc4"),
  straw: ramp("#85745f", "#bfa672", "#e0cb92", "#f8eec6"),
  denim: ramp("#45557c", "#6f89b0", "#94afd0", "#cddff0"),
  mauve: ramp("#6a5d82", "#9886b3", "#bca9d1", "#e8dbee"),
} as const satisfies Record<string, Ramp>;

export type RampName = keyof typeof RAMPS;

/** A `#rrggbb` colour with an opacity from 0 to 1. */
export function faded(colour: string, opacity: number): string {
  const alpha = Math.round(opacity * 255).toString(16);
  return colour + alpha.padStart(2, "0");
}

/** The red, green and blue of a `#rrggbb` colour. */
export const channelsOf = (colour: string): number[] =>
  [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

/** A `#rrggbb` colour some share of the way to another. */
export function blend(from: string, to: string, share: number): string {
  const goals = channelsOf(to);
  const channels = channelsOf(from).map((start, channel) =>
    Math.round(start + (goals[channel] - start) * share)
      .toString(16)
      .padStart(2, "0"),
  );
  return `#${channels.join("")}`;
}

/** A material seen through haze of some colour. */
export function hazed({ deep, shade, base, light }: Ramp, haze: string, share: number): Ramp {
  const [a, b, c, d] = [deep, shade, base, light].map((tone) => blend(tone, haze, share));
  return ramp(a, b, c, d);
}
