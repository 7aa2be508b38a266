/** The language leaves the precision of these to each engine, and engines do differ. */
const INEXACT = [
  "sin",
  "cos",
  "tan",
  "asin",
  "acos",
  "atan",
  "atan2",
  "sinh",
  "cosh",
  "tanh",
  "asinh",
  "acosh",
  "atanh",
  "pow",
  "exp",
  "expm1",
  "log",
  "log1p",
  "log2",
  "log10",
  "hypot",
  "cbrt",
];

const ENGINES_DIFFER = "Engines differ on this, so replays would too. Use integer arithmetic.";

/** @type {import("eslint").Linter.RulesRecord} */
export const determinismRules = {
  "no-restricted-properties": [
    "error",
    ...INEXACT.map((property) => ({ object: "Math", property, message: ENGINES_DIFFER })),
    { object: "Math", property: "random", message: "Use the seeded generator in the state." },
  ],
  "no-restricted-globals": [
    "error",
    { name: "Date", message: "Count ticks." },
    { name: "Intl", message: "Its results depend on the machine." },
    { name: "globalThis", message: "Rules know nothing of where they run." },
  ],
  "no-restricted-syntax": [
    "error",
    { selector: "[operator=/^\\*\\*=?$/]", message: ENGINES_DIFFER },
  ],
  "no-restricted-imports": ["error", { patterns: ["preact", "preact/*", "idb"] }],
};
