// Getting boards into the workshop, and out of it.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { refusalOf } from "../../../../sim/input-error.ts";
import { decodeText } from "../../../../sim/text.ts";
import { Button } from "../../../../ui/button.tsx";
import { Dialog } from "../../../../ui/dialog.tsx";
import { FileButton } from "../../../../ui/file-button.tsx";
import type { Board } from "../../rules/board.ts";
import { writeCode, writePuzzLink } from "../../rules/formats/links.ts";
import { checkPuzzleSize, readPuzzles } from "../../rules/formats/reader.ts";
import { writeRows } from "../../rules/formats/rows.ts";

export async function readPuzzleFile(file: File): Promise<Board[]> {
  checkPuzzleSize(file.size);
  return readPuzzles(decodeText(new Uint8Array(await file.arrayBuffer())));
}

interface ImportProps {
  readonly onImport: (boards: Board[]) => void;
  readonly onClose: () => void;
}

export function ImportDialog({ onImport, onClose }: ImportProps): ComponentChildren {
  const [text, setText] = useState("");
  const [refusal, setRefusal] = useState("");
  const read = (): void => {
    try {
      onImport(readPuzzles(text));
    } catch (error) {
      setRefusal(refusalOf(error, "The text"));
    }
  };
  return (
    <Dialog title="Import" onClose={onClose}>
      <label class="exchange">
        Paste a puzz.link address, or rows of letters or numbers. You can also drop a file on the
        workshop.
        <textarea
          rows={9}
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      {refusal && (
        <p class="objection" role="alert">
          {refusal}
        </p>
      )}
      <div class="pairs">
        <Button onPress={read}>Read it</Button>
        <FileButton
          open={async (file) => onImport(await readPuzzleFile(file))}
          refusalTitle="That file will not open"
          explain={refusalOf}
        >
          Open a file
        </FileButton>
        <Button onPress={onClose}>Back</Button>
      </div>
    </Dialog>
  );
}

export function ShareDialog({
  board,
  onClose,
}: {
  readonly board: Board;
  readonly onClose: () => void;
}): ComponentChildren {
  const link = `${location.href.split("#")[0]}#/play/space-rescue?mode=custom&board=${writeCode(board)}`;
  const forms = [
    ["A link to play it here", link, 3],
    ["On puzz.link", writePuzzLink(board), 2],
    ["As text", writeRows(board), 8],
  ] as const;
  return (
    <Dialog title="Share" onClose={onClose}>
      {forms.map(([name, text, rows]) => (
        <label key={name} class="exchange">
          {name}
          <textarea
            readOnly
            rows={rows}
            value={text}
            onFocus={(event) => event.currentTarget.select()}
          />
        </label>
      ))}
      <Button isMain onPress={onClose}>
        Done
      </Button>
    </Dialog>
  );
}
