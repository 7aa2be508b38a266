import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { nameOfKey } from "../../input/input.ts";
import { Dialog } from "../dialogs/dialog.tsx";
import { ShareDialog, type ShareFormat } from "../dialogs/sharing.tsx";
import { isTyping } from "../page/focus.ts";
import { Button } from "../widgets/button.tsx";
import { DraftsDialog } from "./drafts-dialog.tsx";
import { ImportDialog, type Reader, useDropped } from "./importing.tsx";
import type { Editing } from "./use-drafts.ts";

interface EditorDialogProps<Draft, Thing> {
  readonly title: string;
  readonly shape: "wide" | "full";
  /** The game's class for laying out the board and the `aside`. */
  readonly layout: string;
  readonly board: ComponentChildren;
  /** The game's own fields and verdict, above the buttons. */
  readonly children: ComponentChildren;

  readonly editing: Editing<Draft>;
  /** What Clear leaves. */
  readonly cleared: () => Draft;
  readonly reader: Reader<Thing>;
  readonly onImport: (thing: Thing) => void;
  readonly forms: () => readonly ShareFormat[];
  /** Why a friend might not be able to finish it, or null if they can. */
  readonly warning: string | null;

  /** Whether it can be played and shared as it stands. */
  readonly isPlayable: boolean;
  readonly onPlay: () => void;
  readonly onClose: () => void;
}

const SHORTCUTS: Partial<Record<string, "undo" | "redo">> = {
  "Ctrl+Z": "undo",
  "Ctrl+Y": "redo",
  "Ctrl+Shift+Z": "redo",
};

/** What every editor has around its board: undo, drafts, import, share and a play-test. */
export function EditorDialog<Draft, Thing>(
  props: EditorDialogProps<Draft, Thing>,
): ComponentChildren {
  const { editing, reader, isPlayable, onClose } = props;
  const { drafts, edit, undoOrRedo } = editing;
  const [dialog, setDialog] = useState<"import" | "share" | "shelf" | null>(null);
  const [refusal, setRefusal] = useState("");
  const closeDialog = (): void => {
    setDialog(null);
    setRefusal("");
  };
  const take = (thing: Thing): void => {
    closeDialog();
    props.onImport(thing);
  };
  useDropped(reader, take, (message) => {
    setDialog("import");
    setRefusal(message);
  });

  // On the window, since a button that is disabled under the pointer drops the focus.
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const way = SHORTCUTS[nameOfKey(event)];
      if (!way || dialog || isTyping(event)) return;
      // The browser would also undo the last typing, in whichever field that was.
      event.preventDefault();
      undoOrRedo(way);
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [dialog]);

  return (
    <Dialog title={props.title} shape={props.shape} onClose={onClose}>
      <div class={props.layout}>
        {props.board}
        <aside>
          {props.children}
          {drafts.hasShelvedOther && (
            <p class="objection" role="alert">
              Another tab is editing too. Its version is kept in Drafts.
            </p>
          )}
          <div class="editor-buttons">
            <Button isDisabled={!drafts.canUndo} onPress={() => undoOrRedo("undo")}>
              Undo
            </Button>
            <Button isDisabled={!drafts.canRedo} onPress={() => undoOrRedo("redo")}>
              Redo
            </Button>
            <Button onPress={() => edit(props.cleared(), { shelves: true })}>Clear</Button>
            <Button onPress={() => setDialog("shelf")}>Drafts</Button>
            <Button onPress={() => setDialog("import")}>Import</Button>
            <Button isDisabled={!isPlayable} onPress={() => setDialog("share")}>
              Share
            </Button>
          </div>
          <div class="pairs editor-footer">
            <Button onPress={onClose}>Back</Button>
            <Button isMain isDisabled={!isPlayable} onPress={props.onPlay}>
              Play it
            </Button>
          </div>
        </aside>
      </div>
      {dialog === "import" && (
        <ImportDialog
          {...{ reader, refusal }}
          onRefusal={setRefusal}
          onImport={take}
          onClose={closeDialog}
        />
      )}
      {dialog === "share" && (
        <ShareDialog forms={props.forms()} warning={props.warning} onClose={closeDialog} />
      )}
      {dialog === "shelf" && <DraftsDialog editing={editing} onClose={closeDialog} />}
    </Dialog>
  );
}
