import type { ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { SetupProps } from "../../../../../contract/game-ui.ts";
import { explainRefusal } from "../../../../../sim/formats/input-error.ts";
import { textOfFile } from "../../../../../sim/formats/text.ts";
import { linkToPlay, type ShareFormat } from "../../../../../ui/dialogs/sharing.tsx";
import type { Edit } from "../../../../../ui/editor/drafts.ts";
import { EditorDialog } from "../../../../../ui/editor/editor-dialog.tsx";
import type { Reader } from "../../../../../ui/editor/importing.tsx";
import { type Editing, useDrafts } from "../../../../../ui/editor/use-drafts.ts";
import { useWorkerResult } from "../../../../../ui/hooks/loading.ts";
import { Button } from "../../../../../ui/widgets/button.tsx";
import {
  type Level,
  MAX_NOTE_LENGTH,
  MAX_SIDE,
  MAX_TITLE_LENGTH,
} from "../../../rules/level/level.ts";
import { readRoomsOrLink, writeCode } from "../../../rules/level/link.ts";
import { checkLevelSize, readLevel, writeLevel } from "../../../rules/level/text.ts";
import { describeSolution } from "../../../rules/solver.ts";
import type { Game, Options } from "../../../rules/state.ts";
import type { Tasks } from "../../../rules/tasks.ts";
import { BLANK_ROOM, DRAFTS, type ViewData } from "../../saving.ts";
import { EditorCanvas } from "./editor-canvas.tsx";
import { type EditResult, placeSign, resize } from "./edits.ts";
import { PackDialog } from "./pack-dialog.tsx";
import { Toolbox } from "./toolbox.tsx";
import { apply, ERASER, SIGN_TOOL, type ToolChoice, WIRE_TOOL } from "./tools.ts";

type Props = SetupProps<Options, Game, Tasks, ViewData>;

const MIN_SIDE = 3;

const reader: Reader<readonly Level[]> = {
  advice: "Paste a level or a pack, as text or as a link. You can also drop a file on the editor.",
  readText: readRoomsOrLink,
  readFile: async (file) => readRoomsOrLink(await textOfFile(file, checkLevelSize)),
  explain: explainRefusal,
};

const formsOf = (level: Level): ShareFormat[] => [
  { label: "A link to play it", text: linkToPlay("socket-bot", writeCode(level)), rows: 6 },
  { label: "As text", text: writeLevel(level), rows: 6, fileName: "socket-bot-level.txt" },
];

export function Editor(props: Props): ComponentChildren {
  const editing = useDrafts(props.store, DRAFTS);
  return editing && <LoadedEditor {...props} editing={editing} />;
}

function LoadedEditor(props: Props & { readonly editing: Editing<Level> }): ComponentChildren {
  const { rules, runTask, onLaunch, onCancel, editing } = props;
  const level = DRAFTS.current;
  const [choice, setChoice] = useState<ToolChoice>({ tool: WIRE_TOOL, code: "" });
  const [openSign, setOpenSign] = useState<number | null>(null);
  const [isPacking, setPacking] = useState(false);
  /** An upright phone has room for the tools or for the fields. */
  const [showsDetails, setShowsDetails] = useState(false);
  const [refusal, setRefusal] = useState("");
  /** A new object for each stroke. Edits with the same one merge into one undo step. */
  const stroke = useRef({});

  const plan = useMemo(
    () => writeLevel({ ...level, title: "", idea: "", nudge: "", par: null }),
    [level.tiles],
  );
  const game = useMemo(() => rules.start({ mode: "custom", text: plan }, 0), [plan]);
  const solution = useWorkerResult(plan, (signal) => runTask("solve", { text: plan }, signal));
  const answer = solution instanceof Error ? null : solution;
  const finished = { ...level, par: answer?.status === "solved" ? answer.moves : null };
  const warning =
    answer?.status === "unsolvable"
      ? "This room cannot be finished."
      : "It is not known yet whether this room can be finished.";

  const change = (result: EditResult, edit: Edit): void => {
    setRefusal(typeof result === "string" ? result : "");
    if (typeof result !== "string" && result !== DRAFTS.current) editing.edit(result, edit);
  };
  // Pointer events can outrun rendering, so a stroke builds on the draft as it now is.
  const onStroke = (from: number | null, cells: readonly number[], isErasing: boolean): void => {
    if (from === null) stroke.current = {};
    const used = isErasing ? { ...choice, tool: ERASER } : choice;
    if (from === null) setOpenSign(used.tool === SIGN_TOOL ? cells[0] : null);
    for (const [index, cell] of cells.entries()) {
      const result = apply(DRAFTS.current, used, index === 0 ? from : cells[index - 1], cell);
      change(result, { cause: stroke.current, merges: true });
    }
  };

  /** A pack's first room is opened, and the others are left in Drafts. */
  const importRooms = (rooms: readonly Level[]): void => {
    for (const room of rooms.toReversed()) change(room, { shelves: true });
    if (rooms.length > 1) setRefusal("The rest of the pack is in Drafts.");
  };

  const addRoom = (): void => {
    setPacking(false);
    if (writeLevel(level) === BLANK_ROOM) return setRefusal("Build this room first.");
    change(readLevel(BLANK_ROOM), { shelves: true });
    setRefusal("The last room is in Drafts, ready for the pack.");
  };

  const textField = (
    name: "title" | "nudge" | "idea",
    label: string,
    most: number,
  ): ComponentChildren => (
    <label class="sentence">
      {label}
      <input
        type="text"
        maxLength={most}
        value={level[name]}
        onInput={({ currentTarget: { value } }) =>
          change({ ...level, [name]: value }, { cause: name, merges: true })
        }
      />
    </label>
  );
  const sideField = (side: "width" | "height"): ComponentChildren => (
    <label class="sentence">
      {side}
      <input
        type="number"
        min={MIN_SIDE}
        max={MAX_SIDE}
        value={level[side]}
        onChange={({ currentTarget: field }) => {
          const { width, height }: Level = { ...level, [side]: field.valueAsNumber };
          const isGood = field.value !== "" && field.validity.valid;
          change(
            isGood
              ? resize(level, width, height)
              : `A side is from ${MIN_SIDE} to ${MAX_SIDE} cells.`,
            field.valueAsNumber < level[side] ? { cause: "shrink", shelves: true } : {},
          );
        }}
      />
    </label>
  );

  return (
    <EditorDialog
      title="Editor"
      shape="full"
      layout={`level-editor room-editor ${showsDetails ? "shows-details" : ""}`}
      board={
        <>
          <EditorCanvas
            {...{ game, onStroke, openSign }}
            onWriteSign={(cell, words) =>
              change(placeSign(DRAFTS.current, cell, words), {
                cause: stroke.current,
                merges: true,
              })
            }
            onCloseSign={() => setOpenSign(null)}
          />
          <Toolbox
            choice={choice}
            onChange={(next) => {
              setChoice(next);
              setOpenSign(null);
            }}
          />
        </>
      }
      editing={editing}
      cleared={() => readLevel(BLANK_ROOM)}
      reader={reader}
      onImport={importRooms}
      forms={() => formsOf(finished)}
      warning={finished.par === null ? warning : null}
      isPlayable
      onPlay={() =>
        onLaunch({ options: { mode: "custom", text: writeLevel(finished) }, returnsToSetup: true })
      }
      onClose={onCancel}
    >
      <div class="room-details">
        {textField("title", "Title", MAX_TITLE_LENGTH)}
        {textField("nudge", "First hint", MAX_NOTE_LENGTH)}
        {textField("idea", "Idea, shown afterwards", MAX_NOTE_LENGTH)}
        <div class="pairs">
          {sideField("width")}
          {sideField("height")}
        </div>
        <Button onPress={() => setPacking(true)}>Make a pack</Button>
      </div>
      <div class="room-status">
        <p class="verdict" role="status">
          {!solution
            ? "Solving…"
            : solution instanceof Error
              ? solution.message
              : describeSolution(solution, game.layout.goal)}
        </p>
        <Button onPress={() => setShowsDetails(!showsDetails)}>
          {showsDetails ? "Tools" : "Details"}
        </Button>
      </div>
      <p class="objection" role="alert">
        {refusal}
      </p>
      {isPacking && (
        <PackDialog
          store={props.store}
          runTask={runTask}
          onAddRoom={addRoom}
          onClose={() => setPacking(false)}
        />
      )}
    </EditorDialog>
  );
}
