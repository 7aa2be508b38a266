// Lets `npm start` and `npm test` work on a fresh clone. Plain JavaScript with no imports beyond
// Node's own, because it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const STAMP = "node_modules/.gridcade-lockfile";

const wanted = createHash("sha256").update(readFileSync("package-lock.json")).digest("hex");

if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== wanted) {
  console.log("Installing dependencies…");
  // The shell finds npm.cmd on Windows. Scripts are skipped so that `prepare` does not build twice.
  const { status } = spawnSync("npm ci --include=dev --ignore-scripts", {
    shell: true,
    stdio: "inherit",
  });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(STAMP, wanted);
}
