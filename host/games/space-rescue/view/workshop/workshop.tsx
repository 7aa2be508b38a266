import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { SetupProps } from "../../../../contract/front.ts";
import { refusalOf } from "../../../../sim/input-error.ts";
import { textOfFile } from "../../../../sim/text.ts";
import { Picker, Toggle } from "../../../../ui/fields.tsx";
import { useAnswer } from "../../../../ui/use-answer.ts";
import { useLoaded } from "../../../../ui/use-loaded.ts";
import type { Reader } from "../../../../ui/workbench/importing.tsx";
import { type Form, linkToPlay } from "../../../../ui/workbench/sharing.tsx";
import { Workbench } from "../../../../ui/workbench/workbench.tsx";
import { type Board, MAX_CELLS } from "../../rules/board.ts";
import { writeCode, writePuzzLink } from "../../rules/formats/links.ts";
import { checkPuzzleSize, readPuzzles } from "../../rules/formats/reader.ts";
import { writeRows } from "../../rules/formats/rows.ts";
import type { Options } from "../../rules/state.ts";
import { ask } from "../hands/supplier.ts";
import { DraftBoard } from "./draft-board.tsx";
import { DRAFT, type Draft, resize, touch } from "./draft.ts";
import { verdictOf } from "./verdict.ts";

const SIDES = Array.from({ length: 19 }, (_, step) => step + 2);
const NO_WIRES: readonly never[] = [];

/** Outlives the dialog, so that playing a board loses neither the undo steps nor an imported list. */
const bench = { drafts: [] as Draft[], imported: { boards: [] as Board[], index: 0 } };

const reader: Reader<Board[]> = {
  advice:
    "Paste a puzz.link address, or rows of letters or numbers. You can also drop a file on the workshop.",
  readText: readPuzzles,
  readFile: async (file) => readPuzzles(await textOfFile(file, checkPuzzleSize)),
  explain: refusalOf,
};

const formsOf = (board: Board): Form[] => [
  { label: "A link to play it here", text: linkToPlay("space-rescue", writeCode(board)), rows: 3 },
  { label: "On puzz.link", text: writePuzzLink(board), rows: 2 },
  { label: "As text", text: writeRows(board), rows: 8 },
];

export function Workshop(props: SetupProps<Options>): ComponentChildren {
  const stored = useLoaded(() => props.store.read(DRAFT), []);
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

  const keep = (all: Draft[]): void => {
    setDrafts(all);
    setRefusal("");
    void store.replace(DRAFT, all[all.length - 1]);
  };
  const change = (next: Draft): void => keep([...drafts, next]);
  const choose = (boards: Board[], index = 0): void => {
    setImported({ boards, index });
    change({ board: boards[index], single: null });
  };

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
    <Workbench
      title="Workshop"
      shape="wide"
      layout="workshop"
      board={
        <DraftBoard draft={draft} wires={wires} onTouch={(cell) => change(touch(draft, cell))} />
      }
      reader={reader}
      onImport={choose}
      onRefusal={setRefusal}
      forms={() => formsOf(board)}
      canUndo={drafts.length > 1}
      isPlayable={board.pairs.length > 0 && draft.single === null}
      onUndo={() => keep(drafts.slice(0, -1))}
      onClear={() =>
        change({ board: { width: board.width, height: board.height, pairs: [] }, single: null })
      }
      onPlay={() => onLaunch({ options: { mode: "custom" }, memo: board, returnsToSetup: true })}
      onClose={onCancel}
    >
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
      </div>
      <Toggle label="Show the solution" value={showsSolution} onChange={setShowsSolution} />
    </Workbench>
  );
}
