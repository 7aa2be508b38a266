import type { ComponentChildren } from "preact";
import { inForce } from "../../../../input/rebinding.ts";
import { Button } from "../../../../ui/button.tsx";
import { Dialog } from "../../../../ui/dialog.tsx";
import { useKey } from "../../../../ui/use-key.ts";
import { CONTROLS } from "../../index.ts";
import type { DeskProps } from "../hud/hud.tsx";

interface PanelProps extends DeskProps {
  readonly title: string;
  readonly children: ComponentChildren;
}

/** A dialog over the factory, which runs on behind it. */
export function Panel({ desk, title, children }: PanelProps): ComponentChildren {
  const close = (): void => desk.show(null);
  // The key that opened it closes it.
  useKey(inForce(CONTROLS[desk.panel ?? "shapes"]).keys[0][0], close);
  return (
    <Dialog title={title} shape="wide" onClose={close}>
      {children}
      <Button isMain onPress={close}>
        Close
      </Button>
    </Dialog>
  );
}
