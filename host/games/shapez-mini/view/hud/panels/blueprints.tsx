import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { InputError } from "../../../../../sim/formats/input-error.ts";
import { tryReading } from "../../../../../sim/formats/readable.ts";
import { ShareDialog } from "../../../../../ui/dialogs/sharing.tsx";
import { useStored } from "../../../../../ui/hooks/loading.ts";
import { Button } from "../../../../../ui/widgets/button.tsx";
import { ItemList, type Row } from "../../../../../ui/widgets/item-list.tsx";
import { withRemoval } from "../../../../../ui/widgets/removable.ts";
import { readBlueprint, writeBlueprint } from "../../../rules/blueprints.ts";
import type { Part, PartKind } from "../../../rules/pieces.ts";
import { type Blueprint, LIBRARY } from "../../saving.ts";
import { countOf, countOfBuildings, distinctName, formatCount, keyOf } from "../../words.ts";
import { BlueprintPicture } from "../pictures.tsx";
import type { HudProps } from "../props.ts";
import { Panel } from "./panel.tsx";

/** These name a blueprint only if it has nothing else. */
const CARRIERS: readonly PartKind[] = [
  "belt",
  "wire",
  "tunnelIn",
  "tunnelOut",
  "merger",
  "splitter",
];

type Library = readonly Blueprint[];

/** After the machine that it has most of, as in "4 cutters". */
function nameFor(parts: readonly Part[]): string {
  const counts = new Map<PartKind, number>();
  for (const { kind } of parts) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  const weightOf = ([kind, count]: [PartKind, number]): number =>
    CARRIERS.includes(kind) ? count / parts.length / 2 : count;
  const [[kind, count]] = [...counts].sort((one, other) => weightOf(other) - weightOf(one));
  return countOf(count, kind);
}

export function Blueprints({ game }: HudProps): ComponentChildren {
  const { store } = game.input.play;
  const library = useStored(store, () => store.read(LIBRARY)) ?? [];
  /** Each text is read once. The panel is rendered several times a second, and a blueprint may be large. */
  const readings = useMemo(() => new Map<string, Part[] | InputError>(), []);
  const [shared, setShared] = useState<string | null>(null);
  const [pasted, setPasted] = useState("");
  const [refusal, setRefusal] = useState("");
  const [toKeep] = useState(() =>
    game.input.tools.selection
      ? game.input.tools.selected(game.factory)
      : game.input.tools.clipboard,
  );

  const change = (edit: (all: Library) => Library): void => void store.update(LIBRARY, edit);
  const keep = (pieces: readonly Part[]): void => {
    const text = writeBlueprint(pieces);
    change((all) => [
      {
        name: all.find((each) => each.text === text)?.name ?? distinctName(nameFor(pieces), all),
        text,
      },
      ...all.filter((each) => each.text !== text),
    ]);
  };
  const add = (): void => {
    const read = tryReading(readBlueprint, pasted);
    setRefusal(read instanceof InputError ? read.message : "");
    if (read instanceof InputError) return;
    keep(read);
    setPasted("");
  };
  const rename = ({ text }: Blueprint, name: string): void =>
    change((all) => all.map((each) => (each.text === text ? { text, name } : each)));
  const setRemoved = ({ text }: Blueprint, isRemoved: boolean): void =>
    change((all) => withRemoval(all, (each) => each.text === text, isRemoved ? Date.now() : null));
  const rowOf = ({ name, text }: Blueprint): Row => {
    const read = readings.get(text) ?? tryReading(readBlueprint, text);
    readings.set(text, read);
    const pieces = read instanceof InputError ? null : read;
    const use = (): void => {
      if (pieces) game.input.tools.holdBlueprint(pieces);
      game.hud.show(null);
    };
    return {
      key: text,
      name,
      note: read instanceof InputError ? read.message : countOfBuildings(read.length),
      picture: pieces && <BlueprintPicture pieces={pieces} />,
      buttons: (
        <>
          <Button isDisabled={!pieces} onPress={use}>
            Use
          </Button>
          <Button onPress={() => setShared(text)}>Share</Button>
        </>
      ),
    };
  };

  return (
    <Panel game={game} title="Blueprints">
      {toKeep.length > 0 ? (
        <Button onPress={() => keep(toKeep)}>
          Keep the {formatCount(toKeep.length)} {game.input.tools.selection ? "selected" : "copied"}
        </Button>
      ) : (
        <p>
          Mark part of your factory with Select <kbd>{keyOf("select")}</kbd>, then come back here to
          keep it.
        </p>
      )}
      <ItemList items={library} rowOf={rowOf} onRename={rename} onRemove={setRemoved} />
      <div class="pasting">
        <textarea
          aria-label="Blueprint text"
          placeholder="Paste a friend's blueprint here"
          spellcheck={false}
          value={pasted}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
        <Button isDisabled={pasted.trim() === ""} onPress={add}>
          Add
        </Button>
      </div>
      {refusal && (
        <p class="objection sentence" role="alert">
          {refusal}.
        </p>
      )}
      {shared && (
        <ShareDialog
          forms={[{ label: "Text to share", text: shared, rows: 5 }]}
          onClose={() => setShared(null)}
        />
      )}
    </Panel>
  );
}
