import type { ComponentChildren } from "preact";
import type { Recipe } from "../../rules/recipes.ts";
import { BuildingPicture, ItemPicture } from "../hud/pictures.tsx";
import { BUILDINGS } from "../words.ts";

/** A recipe in the order that it is made. A step that is needed twice is shown once. */
export function Steps({ recipe }: { readonly recipe: Recipe }): ComponentChildren {
  const steps = new Map<string, Recipe>();
  const visit = (step: Recipe): void => {
    step.inputs.forEach(visit);
    steps.set(step.key, step);
  };
  visit(recipe);
  return (
    <ol class="steps">
      {[...steps.values()].map(({ key, kind, inputs }) => (
        <Step key={key} kind={kind} inputs={inputs.map((input) => input.key)} products={[key]} />
      ))}
    </ol>
  );
}

interface StepProps {
  readonly kind: Recipe["kind"];
  readonly inputs: readonly string[];
  readonly products: readonly string[];
}

export function Step({ kind, inputs, products }: StepProps): ComponentChildren {
  const pictures = (keys: readonly string[]): ComponentChildren =>
    keys.map((key, index) => <ItemPicture key={index} item={key} />);
  return (
    <li title={[inputs.join(" + "), products.join(" + ")].filter(Boolean).join(" → ")}>
      {pictures(inputs)}
      {inputs.length > 0 && <i />}
      <BuildingPicture kind={kind} />
      <i />
      {pictures(products)}
      <small>{BUILDINGS[kind][0]}</small>
    </li>
  );
}
