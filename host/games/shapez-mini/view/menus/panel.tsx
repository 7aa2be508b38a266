import type { ComponentChildren } from "preact";
import { Button } from "../../../../ui/button.tsx";
import { Dialog } from "../../../../ui/dialog.tsx";
import type { DeskProps } from "../hud/hud.tsx";

interface PanelProps extends DeskProps {
  readonly title: string;
  readonly children: ComponentChildren;
}

/** A dialog over the factory, which runs on behind it. */
export function Panel({ desk, title, children }: PanelProps): ComponentChildren {
  const close = (): void => desk.show(null);
  return (
    <Dialog title={title} shape="wide" onClose={close}>
      {children}
      <Button isMain onPress={close}>
        Close
      </Button>
    </Dialog>
  );
}
