import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { SetupProps } from "../../../../contract/front.ts";
import { refusalOf } from "../../../../sim/input-error.ts";
import { decodeText } from "../../../../sim/text.ts";
import { Button } from "../../../../ui/button.tsx";
import { Dialog } from "../../../../ui/dialog.tsx";
import { download } from "../../../../ui/download.ts";
import { ImportDialog, linkTo, ShareDialog, useDropped } from "../../../../ui/exchange.tsx";
import { useAnswer } from "../../../../ui/use-answer.ts";
import { useLoaded } from "../../../../ui/use-loaded.ts";
import { type Level, MAX_SIDE, MAX_TITLE_LENGTH } from "../../rules/level/level.ts";
import { readLevelOrLink, writeCode } from "../../rules/level/link.ts";
import { checkLevelSize, readLevel, writeLevel } from "../../rules/level/text.ts";
import { verdictOf } from "../../rules/questions.ts";
import type { Game, Options } from "../../rules/state.ts";
import { ask } from "../hands/advisor.ts";
import { BLANK, DRAFT } from "./draft.ts";
import { DrawingBoard } from "./drawing-board.tsx";
import { type Outcome, resize } from "./edits.ts";
import { Toolbox } from "./toolbox.tsx";
import { apply, ERASER, type Grip, WIRE_TOOL } from "./tools.ts";

type Props = SetupProps<Options, Game>;

/** Earlier drafts. They outlive the dialog, so that a play-test loses no undo step. */
const undoSteps: Level[] = [];

const reader = {
  readText: readLevelOrLink,
  async readFile(file: File): Promise<Level> {
    checkLevelSize(file.size);
    return readLevelOrLink(decodeText(new Uint8Array(await file.arrayBuffer())));
  },
  explain: refusalOf,
};

export function Editor(props: Props): ComponentChildren {
  const draft = useLoaded(() => props.store.read(DRAFT), []);
  return draft && <Bench {...props} initial={readLevel(draft.text)} />;
}

function Bench({
  store,
  rules,
  ponder,
  onLaunch,
  onCancel,
  initial,
}: Props & { readonly initial: Level }): ComponentChildren {
  const [level, setLevel] = useState(initial);
  const [grip, setGrip] = useState<Grip>({ tool: WIRE_TOOL, code: "", words: "" });
  const [dialog, setDialog] = useState<"import" | "share" | null>(null);
  const [refusal, setRefusal] = useState("");
  /** Pointer events can outrun rendering, so edits build on this. A stroke is one undo step. */
  const latest = useRef({ level, stored: level, isNewStep: true }).current;

  const plan = useMemo(() => writeLevel({ ...level, title: "", par: null }), [level.tiles]);
  const game = useMemo(() => rules.start({ mode: "custom", text: plan }, 0), [plan]);
  const solution = useAnswer(plan, (signal) => ask(ponder, { text: plan }, signal));
  const isSolved = solution && !(solution instanceof Error) && solution.status === "solved";
  const finished = { ...level, par: isSolved ? solution.moves : null };

  useEffect(() => {
    if (level !== latest.stored)
      void store.replace(DRAFT, { text: writeLevel((latest.stored = level)) });
  }, [level]);

  const show = (next: Level): void => setLevel((latest.level = next));
  const change = (outcome: Outcome, isNewStep = true): void => {
    latest.isNewStep ||= isNewStep;
    setRefusal(typeof outcome === "string" ? outcome : "");
    if (typeof outcome === "string" || outcome === latest.level) return;
    if (latest.isNewStep) undoSteps.push(latest.level);
    latest.isNewStep = false;
    show(outcome);
  };
  const onStroke = (from: number | null, cells: readonly number[], isErasing: boolean): void => {
    for (const [index, cell] of cells.entries()) {
      const last = index === 0 ? from : cells[index - 1];
      change(
        apply(latest.level, isErasing ? { ...grip, tool: ERASER } : grip, last, cell),
        last === null,
      );
    }
  };
  const undo = (): void => show(undoSteps.pop() ?? level);
  const take = (imported: Level): void => {
    setDialog(null);
    change(imported);
  };
  useDropped(reader, take, setRefusal);

  const sideField = (side: "width" | "height"): ComponentChildren => (
    <label class="sentence">
      {side}
      <input
        type="number"
        min={3}
        max={MAX_SIDE}
        value={level[side]}
        onChange={({ currentTarget: field }) => {
          const { width, height }: Level = { ...level, [side]: field.valueAsNumber };
          const isGood = field.value !== "" && field.validity.valid;
          change(isGood ? resize(level, width, height) : `A side is from 3 to ${MAX_SIDE} cells.`);
        }}
      />
    </label>
  );

  return (
    <Dialog title="Editor" shape="full" onClose={onCancel}>
      <div
        class="level-editor"
        onKeyDown={(event) => (event.ctrlKey || event.metaKey) && event.key === "z" && undo()}
      >
        <DrawingBoard game={game} onStroke={onStroke} />
        <Toolbox grip={grip} onChange={setGrip} />
        <aside>
          <input
            type="text"
            aria-label="Title"
            maxLength={MAX_TITLE_LENGTH}
            value={level.title}
            onInput={(event) => change({ ...level, title: event.currentTarget.value }, false)}
          />
          <div class="pairs">
            {sideField("width")}
            {sideField("height")}
          </div>
          <p class="verdict" role="status">
            {!solution
              ? "Solving…"
              : solution instanceof Error
                ? solution.message
                : verdictOf(solution)}
          </p>
          <p class="objection" role="alert">
            {refusal}
          </p>
          <div class="pairs">
            <Button isDisabled={undoSteps.length === 0} onPress={undo}>
              Undo
            </Button>
            <Button onPress={() => change(readLevel(BLANK))}>Clear</Button>
            <Button onPress={() => setDialog("import")}>Import</Button>
            <Button onPress={() => setDialog("share")}>Share</Button>
          </div>
          <Button
            isMain
            onPress={() =>
              onLaunch({
                options: { mode: "custom", text: writeLevel(finished) },
                returnsToSetup: true,
              })
            }
          >
            Play it
          </Button>
          <Button onPress={onCancel}>Back</Button>
        </aside>
      </div>
      {dialog === "import" && (
        <ImportDialog reader={reader} onImport={take} onClose={() => setDialog(null)}>
          Paste a level's text or its link. You can also drop a file on the editor.
        </ImportDialog>
      )}
      {dialog === "share" && (
        <ShareDialog
          forms={[
            [
              "A link to play it",
              linkTo(`#/play/socket-bot?mode=custom&board=${writeCode(finished)}`),
              4,
            ],
            ["As text", writeLevel(finished), 10],
          ]}
          onClose={() => setDialog(null)}
        >
          <Button onPress={() => download("socket-bot-level.txt", writeLevel(finished))}>
            Save as a file
          </Button>
        </ShareDialog>
      )}
    </Dialog>
  );
}
