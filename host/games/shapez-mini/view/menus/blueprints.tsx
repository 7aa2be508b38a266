import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { InputError } from "../../../../sim/input-error.ts";
import { Button } from "../../../../ui/button.tsx";
import { readBlueprint, writeBlueprint } from "../../rules/blueprints.ts";
import type { Piece } from "../../rules/pieces.ts";
import type { DeskProps } from "../hud/hud.tsx";
import { BlueprintPicture } from "../hud/pictures.tsx";
import { type Blueprint, LIBRARY } from "../saving/library.ts";
import { formatCount, keyOf } from "../words.ts";
import { DeleteButton, NameField } from "./fields.tsx";
import { Panel } from "./panel.tsx";

type Library = readonly Blueprint[];

function tryReading(text: string): Piece[] | InputError {
  try {
    return readBlueprint(text);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

export function Blueprints({ desk }: DeskProps): ComponentChildren {
  const { store } = desk.live;
  const [library, setLibrary] = useState<Library>([]);
  const [pasted, setPasted] = useState("");
  const [refusal, setRefusal] = useState("");
  const [candidate] = useState(() =>
    desk.hand.selection ? desk.hand.selected(desk.factory) : desk.hand.clipboard,
  );
  useEffect(() => void store.read(LIBRARY).then(setLibrary), []);

  const change = (edit: (all: Library) => Library): void =>
    void store.update(LIBRARY, edit).then(setLibrary);
  const keep = (pieces: readonly Piece[]): void => {
    const text = writeBlueprint(pieces);
    change((all) => [
      all.find((each) => each.text === text) ?? { name: `Blueprint ${all.length + 1}`, text },
      ...all.filter((each) => each.text !== text),
    ]);
  };
  const add = (): void => {
    const read = tryReading(pasted);
    setRefusal(read instanceof InputError ? read.message : "");
    if (read instanceof InputError) return;
    keep(read);
    setPasted("");
  };

  return (
    <Panel desk={desk} title="Blueprints">
      {candidate.length > 0 ? (
        <Button onPress={() => keep(candidate)}>
          Keep the {formatCount(candidate.length)} {desk.hand.selection ? "selected" : "copied"}
        </Button>
      ) : (
        <p>
          Select part of your factory with <kbd>{keyOf("select")}</kbd>, then come back here to keep
          it.
        </p>
      )}
      <ul class="ledger">
        {library.map((blueprint) => (
          <Entry key={blueprint.text} desk={desk} blueprint={blueprint} change={change} />
        ))}
      </ul>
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
    </Panel>
  );
}

interface EntryProps extends DeskProps {
  readonly blueprint: Blueprint;
  readonly change: (edit: (all: Library) => Library) => void;
}

function Entry({ desk, blueprint: { name, text }, change }: EntryProps): ComponentChildren {
  const read = useMemo(() => tryReading(text), [text]);
  const [sharing, setSharing] = useState<"shown" | "copied" | null>(null);
  const rename = (renamed: string): void =>
    change((all) => all.map((each) => (each.text === text ? { text, name: renamed } : each)));
  const share = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setSharing("copied");
    } catch {
      // Only secure pages have a clipboard, and the text can still be copied by hand.
      setSharing("shown");
    }
  };
  const pieces = read instanceof InputError ? null : read;
  const use = (): void => {
    if (pieces) desk.hand.hold(pieces);
    desk.show(null);
  };

  return (
    <li>
      {pieces && <BlueprintPicture pieces={pieces} />}
      <div>
        <NameField name={name} onRename={rename} />
        <small class="sentence">
          {read instanceof InputError ? read.message : `${formatCount(read.length)} buildings`}
        </small>
      </div>
      <Button isDisabled={!pieces} onPress={use}>
        Use
      </Button>
      <Button onPress={() => void share()}>{sharing === "copied" ? "Copied" : "Share"}</Button>
      <DeleteButton onDelete={() => change((all) => all.filter((each) => each.text !== text))} />
      {sharing && (
        <textarea
          readOnly
          aria-label="Text to share"
          value={text}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </li>
  );
}
