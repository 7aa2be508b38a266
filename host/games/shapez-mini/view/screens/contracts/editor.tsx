import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Point } from "../../../../../point.ts";
import { Dialog } from "../../../../../ui/dialogs/dialog.tsx";
import { linkToPlay, ShareDialog } from "../../../../../ui/dialogs/sharing.tsx";
import { useStored } from "../../../../../ui/hooks/loading.ts";
import { Button } from "../../../../../ui/widgets/button.tsx";
import { Picker } from "../../../../../ui/widgets/fields.tsx";
import { ItemList, type Row } from "../../../../../ui/widgets/item-list.tsx";
import { isRemoved, withRemoval } from "../../../../../ui/widgets/removable.ts";
import { readContract, writeContract } from "../../../rules/contracts/code.ts";
import {
  type Contract,
  edgeOf,
  faultOfContract,
  hasValidKey,
  MAX_KEY_LENGTH,
  MAX_NAME_LENGTH,
  MEASURES,
  OPTIONAL_KINDS,
  PLOT_SIDE,
} from "../../../rules/contracts/contract.ts";
import { isSamePoint } from "../../../rules/pieces.ts";
import { BuildingPicture, ItemPicture } from "../../hud/pictures.tsx";
import { BUILDINGS, formatMeasure, KEY_HELP, MEASURE_NAMES } from "../../words.ts";
import type { ScreenProps } from "./contract-list.tsx";
import { resized, withCellPressed, withKindToggled, withPort } from "./edits.ts";
import { launchShared } from "./launches.ts";
import { isProofOf, type Proved, WORKSHOP } from "./records.ts";

const SIDES = Array.from(
  { length: PLOT_SIDE.most - PLOT_SIDE.least + 1 },
  (_, step) => PLOT_SIDE.least + step,
);

interface DraftProps {
  readonly draft: Contract;
  readonly onChange: (draft: Contract) => void;
}

/** Sets a contract. It can be shared once its author has solved it, and that result is its par. */
export function ContractEditor({ store, onLaunch, onCancel }: ScreenProps): ComponentChildren {
  const workshop = useStored(store, () => store.read(WORKSHOP));
  // The stored draft comes back a moment late, which would drop what is typed meanwhile.
  const [edited, setEdited] = useState<Contract | null>(null);
  const [shared, setShared] = useState<Proved | null>(null);
  if (!workshop) return null;

  const draft = edited ?? workshop.draft;
  const onChange = (changed: Contract): void => {
    setEdited(changed);
    void store.update(WORKSHOP, (stored) => ({ ...stored, draft: changed }));
  };
  const fault = faultOfContract(draft);
  const proof = workshop.proved.find((each) => !isRemoved(each) && isProofOf(draft, each));
  const setRemoved = ({ code }: Proved, isGone: boolean): void =>
    void store.update(WORKSHOP, (stored) => ({
      ...stored,
      proved: withRemoval(stored.proved, (each) => each.code === code, isGone ? Date.now() : null),
    }));
  const rowOf = (proved: Proved): Row => {
    const contract = readContract(proved.code);
    const { par } = contract;
    return {
      key: proved.code,
      name: contract.name,
      note: MEASURES.map(
        (measure) => `${MEASURE_NAMES[measure]} ${par && formatMeasure(par, measure)}`,
      ).join(" · "),
      buttons: (
        <>
          <Button onPress={() => setShared(proved)}>Link</Button>
          <Button onPress={() => onChange({ ...contract, par: null })}>Edit</Button>
        </>
      ),
    };
  };

  return (
    <Dialog title="Set a contract" shape="wide" onClose={onCancel}>
      <div class="contract-editor">
        <Plot draft={draft} onChange={onChange} />
        <Terms draft={draft} onChange={onChange} />
      </div>
      <Machines draft={draft} onChange={onChange} />
      <ItemList items={workshop.proved} rowOf={rowOf} onRemove={setRemoved} />
      {/* This stays in view as the editor scrolls, so a disabled button has its reason beside it. */}
      <div class="actions proving">
        <p class={fault ? "objection sentence" : undefined} role="status">
          {fault
            ? `${fault}.`
            : proof
              ? "Proved. Your result is its par."
              : "Solve it once, and then you can share it."}
        </p>
        <Button
          isMain={!proof}
          isDisabled={fault !== null}
          onPress={() => onLaunch({ ...launchShared(writeContract(draft)), returnsToSetup: true })}
        >
          Prove it
        </Button>
        <Button
          isMain={proof !== undefined}
          isDisabled={!proof}
          onPress={() => setShared(proof ?? null)}
        >
          Share
        </Button>
        <Button onPress={onCancel}>Back</Button>
      </div>
      {shared && (
        <ShareDialog
          forms={[
            { label: "A link to play it", text: linkToPlay("shapez-mini", shared.code), rows: 5 },
          ]}
          onClose={() => setShared(null)}
        />
      )}
    </Dialog>
  );
}

function Plot({ draft, onChange }: DraftProps): ComponentChildren {
  const { width, height, ports, walls } = draft;
  const cells = Array.from({ length: (width + 2) * (height + 2) }, (_, index): Point => ({
    x: (index % (width + 2)) - 1,
    y: Math.floor(index / (width + 2)) - 1,
  }));
  const show = (cell: Point): ComponentChildren => {
    const { x, y } = cell;
    const isInside = x >= 0 && y >= 0 && x < width && y < height;
    if (!isInside && edgeOf(draft, cell) < 0) return <span key={`${x},${y}`} />;
    const port = ports.find((each) => isSamePoint(each, cell));
    const what = port
      ? port.isInlet
        ? "inlet"
        : "outlet"
      : !isInside
        ? "edge"
        : walls.some((wall) => isSamePoint(wall, cell))
          ? "wall"
          : "floor";
    const number = port ? String(ports.indexOf(port) + 1) : "";
    return (
      <button
        key={`${x},${y}`}
        type="button"
        class={what}
        aria-label={`Column ${x + 1}, row ${y + 1}: ${what} ${number}`}
        onClick={() => onChange(withCellPressed(draft, cell))}
      >
        {number}
      </button>
    );
  };
  return (
    <div class="plot" role="group" aria-label="Plot" style={{ "--columns": width + 2 }}>
      {cells.map(show)}
    </div>
  );
}

function Terms({ draft, onChange }: DraftProps): ComponentChildren {
  const { name, width, height, ports } = draft;
  const sides = (word: string): [number, string][] =>
    SIDES.map((side) => [side, `${side} ${word}`]);
  return (
    <div class="terms">
      <input
        type="text"
        aria-label="Name"
        maxLength={MAX_NAME_LENGTH}
        value={name}
        onInput={(event) =>
          onChange({ ...draft, name: event.currentTarget.value.slice(0, MAX_NAME_LENGTH) })
        }
      />
      <Picker
        label="Width"
        value={width}
        choices={sides("wide")}
        stopsAtEnds
        onChange={(side) => onChange(resized(draft, side, height))}
      />
      <Picker
        label="Height"
        value={height}
        choices={sides("high")}
        stopsAtEnds
        onChange={(side) => onChange(resized(draft, width, side))}
      />
      <small>
        Press the edge for an inlet, and again for an outlet. Press the floor for a wall.
      </small>
      {ports.map((port, place) => (
        <label key={`${port.x},${port.y}`}>
          {place + 1}. {port.isInlet ? "Inlet" : "Outlet"}
          <input
            type="text"
            spellcheck={false}
            autocapitalize="off"
            maxLength={MAX_KEY_LENGTH}
            value={port.key}
            onInput={(event) =>
              onChange(
                withPort(draft, port, {
                  key: event.currentTarget.value.replace(/\s/g, "").slice(0, MAX_KEY_LENGTH),
                }),
              )
            }
          />
          {hasValidKey(port) && <ItemPicture item={port.key} />}
        </label>
      ))}
      <small>{KEY_HELP} A dye is its letter. An inlet may mix two keys, as in r+b.</small>
    </div>
  );
}

function Machines({ draft, onChange }: DraftProps): ComponentChildren {
  return (
    <div class="machine-choices" role="group" aria-label="Machines allowed">
      {OPTIONAL_KINDS.filter((kind) => kind !== "tunnelOut").map((kind) => (
        <button
          key={kind}
          type="button"
          class="item-choice"
          aria-pressed={draft.kinds.includes(kind)}
          onClick={() => onChange(withKindToggled(draft, kind))}
        >
          <BuildingPicture kind={kind} />
          {BUILDINGS[kind][0]}
        </button>
      ))}
    </div>
  );
}
