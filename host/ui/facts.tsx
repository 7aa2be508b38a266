import type { ComponentChildren } from "preact";

interface FactsProps {
  readonly facts: readonly (readonly [label: string, value: string])[];
}

/** A row of large figures, each under its name. */
export function Facts({ facts }: FactsProps): ComponentChildren {
  return (
    <dl class="facts">
      {facts.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
