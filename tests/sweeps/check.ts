export const percent = (share) => `${(share * 100).toFixed(1)}%`;

export function check(label, isMet) {
  console.log(`  ${isMet ? "ok  " : "MISS"} ${label}`);
  if (!isMet) process.exitCode = 1;
}
