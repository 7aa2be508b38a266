/** Says loudly why some tests will not run. Under CI, what is `requiredInCi` fails instead. */
export function announceSkip(reason, { requiredInCi }) {
  if (requiredInCi && process.env.CI) throw new Error(`${reason} Under CI that is a failure.`);
  const rule = "!".repeat(80);
  process.stderr.write(`\n${rule}\nSKIPPED: ${reason}\n${rule}\n\n`);
}
