import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { SetupProps } from "../../../../contract/front.ts";
import { refusalOf } from "../../../../sim/input-error.ts";
import { textOfFile } from "../../../../sim/text.ts";
import { useAnswer } from "../../../../ui/use-answer.ts";
import { useLoaded } from "../../../../ui/use-loaded.ts";
import type { Reader } from "../../../../ui/workbench/importing.tsx";
import { type Form, linkToPlay } from "../../../../ui/workbench/sharing.tsx";
import { Workbench } from "../../../../ui/workbench/workbench.tsx";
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

const MIN_SIDE = 3;

/** Earlier drafts. They outlive the dialog, so that a play-test loses no undo step. */
const undoSteps: Level[] = [];

const reader: Reader<Level> = {
  advice: "Paste a level's text or its link. You can also drop a file on the editor.",
  readText: readLevelOrLink,
  readFile: async (file) => readLevelOrLink(await textOfFile(file, checkLevelSize)),
  explain: refusalOf,
};

const formsOf = (level: Level): Form[] => [
  { label: "A link to play it", text: linkToPlay("socket-bot", writeCode(level)), rows: 4 },
  { label: "As text", text: writeLevel(level), rows: 10, fileName: "socket-bot-level.txt" },
];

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
          );
        }}
      />
    </label>
  );

  return (
    <Workbench
      title="Editor"
      shape="full"
      layout="level-editor"
      board={
        <>
          <DrawingBoard game={game} onStroke={onStroke} />
          <Toolbox grip={grip} onChange={setGrip} />
        </>
      }
      reader={reader}
      onImport={change}
      onRefusal={setRefusal}
      forms={() => formsOf(finished)}
      canUndo={undoSteps.length > 0}
      isPlayable
      onUndo={() => show(undoSteps.pop() ?? level)}
      onClear={() => change(readLevel(BLANK))}
      onPlay={() =>
        onLaunch({ options: { mode: "custom", text: writeLevel(finished) }, returnsToSetup: true })
      }
      onClose={onCancel}
    >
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
    </Workbench>
  );
}
