import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { SetupProps } from "../../../../contract/front.ts";
import type { Ponder } from "../../../../contract/view.ts";
import { refusalOf } from "../../../../sim/input-error.ts";
import { Button } from "../../../../ui/button.tsx";
import { Dialog } from "../../../../ui/dialog.tsx";
import { Picker, Toggle } from "../../../../ui/fields.tsx";
import { type Board, MAX_CELLS, type Solution } from "../../rules/board.ts";
import { readPuzzles } from "../../rules/formats/reader.ts";
import type { Options } from "../../rules/state.ts";
import { ask } from "../hands/supplier.ts";
import { DraftBoard } from "./draft-board.tsx";
import { DRAFT, type Draft, resize, touch } from "./draft.ts";
import { ImportDialog, readPuzzleFile, ShareDialog } from "./exchange.tsx";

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

function useSolution(ponder: Ponder, board: Board): Solution | Error | null {
  const [known, setKnown] = useState<readonly [Board, Solution | Error] | null>(null);
  useEffect(() => {
    if (board.pairs.length === 0) return undefined;
    const life = new AbortController();
    ask(ponder, { ask: "solve", board, countsTidy: true }, life.signal).then(
      ({ solution }) => setKnown([board, solution]),
      (error: Error) => setKnown([board, error]),
    );
    return () => life.abort();
  }, [board]);
  return known?.[0] === board ? known[1] : null;
}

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
  const solution = useSolution(ponder, board);
  const [headline, detail] = verdictOf(draft, solution);
  const isWhole = board.pairs.length > 0 && draft.single === null;

  const keep = (all: Draft[]): void => {
    setDrafts(all);
    setRefusal("");
    void store.update(DRAFT, () => all[all.length - 1]);
  };
  const change = (next: Draft): void => keep([...drafts, next]);
  const choose = (boards: Board[], index = 0): void => {
    setImported({ boards, index });
    setDialog(null);
    change({ board: boards[index], single: null });
  };
  const take = (name: string, read: () => Promise<Board[]> | Board[]): void =>
    void Promise.resolve()
      .then(read)
      .then(choose, (error: unknown) => setRefusal(refusalOf(error, name)));
  const receive = (event: Event, data: DataTransfer | null): void => {
    const file = data?.files.item(0);
    if (!data || (!file && dialog)) return;
    event.preventDefault();
    const text = data.getData("text/plain");
    setDialog(null);
    take(file?.name ?? "The text", () => (file ? readPuzzleFile(file) : readPuzzles(text)));
  };
  useEffect(() => {
    const life = new AbortController();
    const { signal } = life;
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    addEventListener("drop", (event) => receive(event, event.dataTransfer), { signal });
    addEventListener("paste", (event) => receive(event, event.clipboardData), { signal });
    return () => life.abort();
  });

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
            onPress={() => onLaunch({ options: { mode: "custom" }, memo: board })}
          >
            Play it
          </Button>
          <Button onPress={onCancel}>Back</Button>
        </aside>
      </div>
      {dialog === "import" && <ImportDialog onImport={choose} onClose={() => setDialog(null)} />}
      {dialog === "share" && <ShareDialog board={board} onClose={() => setDialog(null)} />}
    </Dialog>
  );
}
