import type { ComponentChildren } from "preact";
import type { SpriteSheet } from "../../host/gfx/sprite.ts";

interface ShelfProps {
  readonly title: string;
  readonly children: ComponentChildren;
}

export function Shelf({ title, children }: ShelfProps): ComponentChildren {
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      <div class="shelf">{children}</div>
    </section>
  );
}

interface ExhibitProps {
  readonly sheet: SpriteSheet;
  readonly name?: string;
}

export function Exhibit({ sheet, name }: ExhibitProps): ComponentChildren {
  return (
    <figure>
      <div ref={(frame) => frame?.replaceChildren(sheet.image)} />
      {name && <figcaption>{name}</figcaption>}
    </figure>
  );
}
