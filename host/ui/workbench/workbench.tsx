import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../button.tsx";
import { Dialog } from "../dialog.tsx";
import { isTyping } from "../focus.ts";
import { ImportDialog, type Reader, useDropped } from "./importing.tsx";
import { type Form, ShareDialog } from "./sharing.tsx";

interface WorkbenchProps<Thing> {
  readonly title: string;
  readonly shape: "wide" | "full";
  /** The game's class for laying out the board and the `aside`. */
  readonly layout: string;
  readonly board: ComponentChildren;
  /** The game's own fields and verdict, above the buttons. */
  readonly children: ComponentChildren;

  readonly reader: Reader<Thing>;
  readonly onImport: (thing: Thing) => void;
  /** Something was dropped or pasted that cannot be read. */
  readonly onRefusal: (message: string) => void;
  readonly forms: () => readonly Form[];

  readonly canUndo: boolean;
  /** Whether it can be played and shared as it stands. */
  readonly isPlayable: boolean;
  readonly onUndo: () => void;
  readonly onClear: () => void;
  readonly onPlay: () => void;
  readonly onClose: () => void;
}

/** What every editor has around its board: undo, import, share and a play-test. */
export function Workbench<Thing>(props: WorkbenchProps<Thing>): ComponentChildren {
  const { reader, canUndo, isPlayable, onUndo, onClose } = props;
  const [dialog, setDialog] = useState<"import" | "share" | null>(null);
  const closeDialog = (): void => setDialog(null);
  const take = (thing: Thing): void => {
    closeDialog();
    props.onImport(thing);
  };
  useDropped(reader, take, props.onRefusal);

  const onKeyDown = (event: KeyboardEvent): void => {
    const isUndo = (event.ctrlKey || event.metaKey) && event.key === "z";
    if (!isUndo || isTyping(event)) return;
    // The browser would also undo the last typing, in whichever field that was.
    event.preventDefault();
    if (canUndo) onUndo();
  };

  return (
    <Dialog title={props.title} shape={props.shape} onClose={onClose}>
      <div class={props.layout} onKeyDown={onKeyDown}>
        {props.board}
        <aside>
          {props.children}
          <div class="pairs">
            <Button isDisabled={!canUndo} onPress={onUndo}>
              Undo
            </Button>
            <Button onPress={props.onClear}>Clear</Button>
            <Button onPress={() => setDialog("import")}>Import</Button>
            <Button isDisabled={!isPlayable} onPress={() => setDialog("share")}>
              Share
            </Button>
          </div>
          <Button isMain isDisabled={!isPlayable} onPress={props.onPlay}>
            Play it
          </Button>
          <Button onPress={onClose}>Back</Button>
        </aside>
      </div>
      {dialog === "import" && (
        <ImportDialog reader={reader} onImport={take} onClose={closeDialog} />
      )}
      {dialog === "share" && <ShareDialog forms={props.forms()} onClose={closeDialog} />}
    </Dialog>
  );
}
