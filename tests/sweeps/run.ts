// The long runs: `npm run sweep -- [GAME]`. Prints each measure beside its target, and fails if any misses.

const SWEEPS = {
  "bomber-friends": () => import("./bomber-friends.ts"),
  "the-factory": () => import("./the-factory.ts"),
};

for (const [id, sweep] of Object.entries(SWEEPS)) {
  if (id.includes(process.argv[2] ?? "")) await sweep();
}

export {};
