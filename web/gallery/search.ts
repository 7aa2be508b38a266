/** Everything of one kind inside some nested data, each under the first path that leads to it. */
export function search<Found>(
  data: unknown,
  isWanted: (value: unknown) => value is Found,
): Map<Found, string> {
  const found = new Map<Found, string>();
  const visit = (value: unknown, path: readonly string[]): void => {
    if (isWanted(value)) found.set(value, found.get(value) ?? path.join("."));
    else if (typeof value === "object" && value !== null) {
      for (const [key, inner] of Object.entries(value)) visit(inner, [...path, key]);
    }
  };
  visit(data, []);
  return found;
}
