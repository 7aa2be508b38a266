import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { SetupProps } from "../../../../contract/front.ts";
import { refusalOf } from "../../../../sim/input-error.ts";
import { decodeText } from "../../../../sim/text.ts";
import { Button } from "../../../../ui/button.tsx";
import { Dialog } from "../../../../ui/dialog.tsx";
import { ImportDialog, linkTo, ShareDialog, useDropped } from "../../../../ui/exchange.tsx";
import { Picker, Toggle } from "../../../../ui/fields.tsx";
import { useAnswer } from "../../../../ui/use-answer.ts";
import { type Board, MAX_CELLS, type Solution } from "../../rules/board.ts";
import { writeCode, writePuzzLink } from "../../rules/formats/links.ts";
import { checkPuzzleSize, readPuzzles } from "../../rules/formats/reader.ts";
import { writeRows } from "../../rules/formats/rows.ts";
import type { Options } from "../../rules/state.ts";
import { ask } from "../hands/supplier.ts";
import { DraftBoard } from "./draft-board.tsx";
import { DRAFT, type Draft, resize, touch } from "./draft.ts";

const SIDES = Array.from({ length: 19 }, (_, step) => step + 2);
const NO_WIRES: readonly never[] = [];

const TIDINESS: Record<Solution["tidy"], readonly [string, string]> = {
  one: ["Solvable and unique", "Just one solution fills the board with no wire beside itself."],
  several: ["Solvable, not unique", "Several solutions fill the board with no wire beside itself."],
  some: ["Solvable", "It can be filled tidily. Whether in only one way is not known."],
  none: ["Solvable, but untidy", "No solution fills the board without a wire beside itself."],
  unknown: ["Solvable", "Whether it can be filled tidily is not known."],
};

/** Outlives the dialog, so that playing a board loses neither the undo steps nor an imported list. */
const bench = { drafts: [] as Draft[], imported: { boards: [] as Board[], index: 0 } };

function verdictOf(
  { board, single }: Draft,
  solution: Solution | Error | null,
): readonly [string, string] {
  if (single !== null)
    return ["Now its twin", "Click another cell, or the same one to take it off."];
  if (board.pairs.length === 0)
    return ["An empty board", "Click two cells to make a pair. Click a terminal to move it."];
  if (!solution) return ["Solving…", "This takes at most ten seconds."];
  if (solution instanceof Error) return ["No verdict", solution.message];
  if (solution.status === "unsolvable")
    return ["Unsolvable", "There is no way to connect every pair."];
  return solution.status === "gave-up"
    ? ["Too hard to tell", "The solver gave up after ten seconds."]
    : TIDINESS[solution.tidy];
}

const reader = {
  readText: readPuzzles,
  async readFile(file: File): Promise<Board[]> {
    checkPuzzleSize(file.size);
    return readPuzzles(decodeText(new Uint8Array(await file.arrayBuffer())));
  },
  explain: refusalOf,
};

export function Workshop(props: SetupProps<Options>): ComponentChildren {
  const [stored, setStored] = useState<Draft | null>(null);
  useEffect(() => void props.store.read(DRAFT).then(setStored), []);
  return stored && <Editor {...props} initial={stored} />;
}

function Editor({
  store,
  ponder,
  onLaunch,
  onCancel,
  initial,
}: SetupProps<Options> & { readonly initial: Draft }): ComponentChildren {
  /** The last is the present one. */
  const [drafts, setDrafts] = useState([...bench.drafts.slice(0, -1), initial]);
  const [imported, setImported] = useState(bench.imported);
  const [dialog, setDialog] = useState<"import" | "share" | null>(null);
  const [showsSolution, setShowsSolution] = useState(false);
  const [refusal, setRefusal] = useState("");
  useEffect(() => void Object.assign(bench, { drafts, imported }));
  const draft = drafts[drafts.length - 1];
  const { board } = draft;
  const solution = useAnswer(board, (signal) =>
    board.pairs.length === 0
      ? null
      : ask(ponder, { ask: "solve", board, countsTidy: true }, signal).then(
          (answer) => answer.solution,
        ),
  );
  const [headline, detail] = verdictOf(draft, solution);
  const isWhole = board.pairs.length > 0 && draft.single === null;

  const keep = (all: Draft[]): void => {
    setDrafts(all);
    setRefusal("");
    void store.replace(DRAFT, all[all.length - 1]);
  };
  const change = (next: Draft): void => keep([...drafts, next]);
  const choose = (boards: Board[], index = 0): void => {
    setImported({ boards, index });
    setDialog(null);
    change({ board: boards[index], single: null });
  };
  useDropped(reader, choose, setRefusal);

  const sidePicker = (
    label: string,
    side: number,
    across: number,
    onChange: (side: number) => void,
  ): ComponentChildren => {
    const sides = [...new Set([...SIDES, side])]
      .filter((each) => each * across <= MAX_CELLS)
      .sort((one, other) => one - other);
    return (
      <Picker
        label={label}
        value={side}
        choices={sides.map((each) => [each, `${label} ${each}`] as const)}
        onChange={onChange}
      />
    );
  };
  const wires =
    showsSolution && solution && !(solution instanceof Error) ? solution.wires : NO_WIRES;

  return (
    <Dialog title="Workshop" shape="wide" onClose={onCancel}>
      <div class="workshop">
        <DraftBoard draft={draft} wires={wires} onTouch={(cell) => change(touch(draft, cell))} />
        <aside>
          <p class="verdict" role="status">
            <b>{headline}</b> {detail}
          </p>
          {refusal && (
            <p class="objection" role="alert">
              {refusal}
            </p>
          )}
          {imported.boards.length > 1 && (
            <Picker
              label="Imported puzzle"
              value={imported.index}
              choices={imported.boards.map(
                (_, index, all) => [index, `Puzzle ${index + 1} of ${all.length}`] as const,
              )}
              onChange={(index) => choose(imported.boards, index)}
            />
          )}
          <div class="pairs">
            {sidePicker("Width", board.width, board.height, (width) =>
              change(resize(draft, width, board.height)),
            )}
            {sidePicker("Height", board.height, board.width, (height) =>
              change(resize(draft, board.width, height)),
            )}
            <Button isDisabled={drafts.length === 1} onPress={() => keep(drafts.slice(0, -1))}>
              Undo
            </Button>
            <Button
              onPress={() =>
                change({
                  board: { width: board.width, height: board.height, pairs: [] },
                  single: null,
                })
              }
            >
              Clear
            </Button>
            <Button onPress={() => setDialog("import")}>Import</Button>
            <Button isDisabled={!isWhole} onPress={() => setDialog("share")}>
              Share
            </Button>
          </div>
          <Toggle label="Show the solution" value={showsSolution} onChange={setShowsSolution} />
          <Button
            isMain
            isDisabled={!isWhole}
            onPress={() =>
              onLaunch({ options: { mode: "custom" }, memo: board, returnsToSetup: true })
            }
          >
            Play it
          </Button>
          <Button onPress={onCancel}>Back</Button>
        </aside>
      </div>
      {dialog === "import" && (
        <ImportDialog reader={reader} onImport={choose} onClose={() => setDialog(null)}>
          Paste a puzz.link address, or rows of letters or numbers. You can also drop a file on the
          workshop.
        </ImportDialog>
      )}
      {dialog === "share" && (
        <ShareDialog
          forms={[
            [
              "A link to play it here",
              linkTo(`#/play/space-rescue?mode=custom&board=${writeCode(board)}`),
              3,
            ],
            ["On puzz.link", writePuzzLink(board), 2],
            ["As text", writeRows(board), 8],
          ]}
          onClose={() => setDialog(null)}
        />
      )}
    </Dialog>
  );
}
