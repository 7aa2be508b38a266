import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { SetupProps } from "../../../../../contract/game-ui.ts";
import { isPlain } from "../../../../../kernels/circuit-graph.ts";
import { MAX_CELLS } from "../../../../../kernels/circuit.ts";
import { explainRefusal } from "../../../../../sim/formats/input-error.ts";
import { textOfFile } from "../../../../../sim/formats/text.ts";
import { linkToPlay, type ShareFormat } from "../../../../../ui/dialogs/sharing.tsx";
import { EditorDialog } from "../../../../../ui/editor/editor-dialog.tsx";
import type { Reader } from "../../../../../ui/editor/importing.tsx";
import { type Editing, useDrafts } from "../../../../../ui/editor/use-drafts.ts";
import { capitalised } from "../../../../../ui/format.ts";
import { useWorkerResult } from "../../../../../ui/hooks/loading.ts";
import { Picker, Tabs, Toggle } from "../../../../../ui/widgets/fields.tsx";
import type { Board } from "../../../rules/board.ts";
import { writeCode, writePuzzLink } from "../../../rules/formats/links.ts";
import { checkPuzzleSize, readPuzzles } from "../../../rules/formats/reader.ts";
import { writeRows } from "../../../rules/formats/writer.ts";
import type { Options } from "../../../rules/state.ts";
import type { Tasks } from "../../../rules/tasks.ts";
import { DRAFTS } from "../../saving.ts";
import { DraftBoard } from "./draft-board.tsx";
import { applyTool, blankDraft, type Draft, resize, type Tool, TOOLS, withHexes } from "./draft.ts";
import { findingOf, warningOf } from "./findings.ts";

const SIDES = Array.from({ length: 19 }, (_, step) => step + 2);
const NO_WIRES: readonly never[] = [];

/** The last list that was imported. It outlives the dialog, so that playing a board does not lose it. */
const imported = { boards: [] as Board[], index: 0, doubt: "" };

interface Imported {
  readonly boards: Board[];
  /** The reader's warning, or "". */
  readonly doubt: string;
}

function readText(text: string): Imported {
  let doubt = "";
  const boards = readPuzzles(text, { warn: (warning) => (doubt = warning.in("The import")) });
  return { boards, doubt };
}

const reader: Reader<Imported> = {
  advice:
    "Paste a puzz.link address, or rows of letters or numbers. You can also drop a file on the workshop.",
  readText,
  readFile: async (file) => readText(await textOfFile(file, checkPuzzleSize)),
  explain: explainRefusal,
};

const formsOf = (board: Board): ShareFormat[] => [
  { label: "A link to play it here", text: linkToPlay("space-rescue", writeCode(board)), rows: 4 },
  ...(isPlain(board) ? [{ label: "On puzz.link", text: writePuzzLink(board), rows: 4 }] : []),
  { label: "As text", text: writeRows(board), rows: 4 },
];

type WorkshopProps = SetupProps<Options, unknown, Tasks, Board>;

export function Workshop(props: WorkshopProps): ComponentChildren {
  const editing = useDrafts(props.store, DRAFTS);
  return editing && <Editor {...props} editing={editing} />;
}

function Editor(props: WorkshopProps & { readonly editing: Editing<Draft> }): ComponentChildren {
  const { runTask, onLaunch, onCancel, editing } = props;
  const [showsSolution, setShowsSolution] = useState(false);
  const [chosenTool, setTool] = useState<Tool>("pairs");
  const { edit } = editing;
  const draft = DRAFTS.current;
  const { board } = draft;
  const solution = useWorkerResult(board, (signal) =>
    board.pairs.length === 0 ? null : runTask("solve", { board, countsTidy: true }, signal),
  );
  const tools = TOOLS.filter((each) => !board.hasHexes || (each !== "bridges" && each !== "warps"));
  const tool = tools.includes(chosenTool) ? chosenTool : "pairs";
  const [headline, detail] = findingOf(draft, solution);

  const choose = ({ boards, doubt }: Imported, index = 0): void => {
    Object.assign(imported, { boards, index, doubt });
    edit({ board: boards[index], single: null }, { cause: boards, shelves: true });
  };
  const sidePicker = (label: string, side: "width" | "height"): ComponentChildren => {
    const across = side === "width" ? board.height : board.width;
    const lengths = [...new Set([...SIDES, board[side]])]
      .filter((length) => length * across <= MAX_CELLS)
      .sort((one, other) => one - other);
    const setLength = (length: number): void => {
      const [width, height] = side === "width" ? [length, across] : [across, length];
      const isShrinking = length < board[side];
      edit(resize(draft, width, height), isShrinking ? { cause: "shrink", shelves: true } : {});
    };
    const choices = lengths.map((length) => [length, `${label} ${length}`] as const);
    return (
      <Picker
        label={label}
        value={board[side]}
        choices={choices}
        stopsAtEnds
        onChange={setLength}
      />
    );
  };
  const chooseCell = (cell: number, side?: number): void =>
    edit(applyTool(DRAFTS.current, tool, cell, side));
  const wires =
    showsSolution && solution && !(solution instanceof Error) ? solution.wires : NO_WIRES;

  return (
    <EditorDialog
      title="Workshop"
      shape="wide"
      layout="workshop"
      board={<DraftBoard draft={draft} wires={wires} onChoose={chooseCell} />}
      editing={editing}
      cleared={() => blankDraft(board)}
      reader={reader}
      onImport={choose}
      forms={() => formsOf(board)}
      warning={warningOf(solution)}
      isPlayable={board.pairs.length > 0 && draft.single === null}
      onPlay={() =>
        onLaunch({ options: { mode: "custom" }, viewData: board, returnsToSetup: true })
      }
      onClose={onCancel}
    >
      <p class="verdict" role="status">
        <b>{headline}</b> {detail}
      </p>
      {imported.doubt && imported.boards.includes(board) && (
        <p class="objection" role="alert">
          {imported.doubt}
        </p>
      )}
      <Tabs
        label="Tool"
        value={tool}
        choices={tools.map((each) => [each, capitalised(each)] as const)}
        onChange={setTool}
      />
      {imported.boards.length > 1 && (
        <Picker
          label="Imported puzzle"
          value={imported.index}
          choices={imported.boards.map(
            (_, index, all) => [index, `Puzzle ${index + 1} of ${all.length}`] as const,
          )}
          onChange={(index) => choose(imported, index)}
        />
      )}
      <div class="pairs">
        {sidePicker("Width", "width")}
        {sidePicker("Height", "height")}
      </div>
      <div class="pairs">
        <Toggle
          label="Hexes"
          value={board.hasHexes ?? false}
          onChange={(hasHexes) =>
            edit(withHexes(draft, hasHexes), { shelves: !isPlain({ ...board, hasHexes: false }) })
          }
        />
        <Toggle label="Solution" value={showsSolution} onChange={setShowsSolution} />
      </div>
    </EditorDialog>
  );
}
