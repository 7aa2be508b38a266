import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Question } from "../dialogs/dialog.tsx";
import { Button } from "./button.tsx";
import { isRemoved, MAX_NAME_LENGTH, MAX_REMOVED, type Removable } from "./removable.ts";

export interface Row {
  readonly key: string;
  readonly name: string;
  readonly note: string;
  readonly picture?: ComponentChildren;
  /** The buttons before Delete. */
  readonly buttons: ComponentChildren;
}

interface ItemListProps<Item> {
  readonly items: readonly Item[];
  /** `place` counts those that are not deleted, from 0. */
  readonly rowOf: (item: Item, place: number) => Row;
  /** Without it, names are fixed. */
  readonly onRename?: (item: Item, name: string) => void;
  readonly onRemove: (item: Item, isRemoved: boolean) => void;
}

/** Things that the player keeps, and under them those that were deleted and can be brought back. */
export function ItemList<Item extends Removable>(props: ItemListProps<Item>): ComponentChildren {
  const { items, rowOf, onRename, onRemove } = props;
  const [toDelete, setToDelete] = useState<Item | null>(null);
  const removed = items.filter(isRemoved);

  const show = (item: Item, place: number): ComponentChildren => {
    const { key, name, note, picture, buttons } = rowOf(item, place);
    const isGone = isRemoved(item);
    return (
      <li key={key}>
        {picture}
        <div>
          {onRename && !isGone ? (
            <NameField name={name} onRename={(renamed) => onRename(item, renamed)} />
          ) : (
            <b>{name}</b>
          )}
          <small class="sentence">{note}</small>
        </div>
        <span class="buttons">
          {!isGone && buttons}
          <Button onPress={() => (isGone ? onRemove(item, false) : setToDelete(item))}>
            {isGone ? "Bring back" : "Delete"}
          </Button>
        </span>
      </li>
    );
  };
  return (
    <>
      <ul class="ledger">{items.filter((item) => !isRemoved(item)).map(show)}</ul>
      {removed.length > 0 && (
        <>
          <h3>Deleted or replaced</h3>
          <ul class="ledger removed">{removed.map(show)}</ul>
        </>
      )}
      {toDelete && (
        <Question
          title="Delete it?"
          refusal="Keep it"
          consent="Delete it"
          onClose={() => setToDelete(null)}
          onConsent={() => onRemove(toDelete, true)}
        >
          “{rowOf(toDelete, 0).name}” can be brought back from this list, until {MAX_REMOVED} more
          like it have gone.
        </Question>
      )}
    </>
  );
}

interface NameFieldProps {
  readonly name: string;
  readonly onRename: (name: string) => void;
}

/** It keeps what is typed itself, because the stored name comes back a moment late. */
function NameField({ name, onRename }: NameFieldProps): ComponentChildren {
  const [typed, setTyped] = useState(name);
  const onInput = (text: string): void => {
    setTyped(text);
    onRename(text.slice(0, MAX_NAME_LENGTH));
  };
  return (
    <input
      type="text"
      aria-label="Name"
      maxLength={MAX_NAME_LENGTH}
      value={typed}
      onInput={(event) => onInput(event.currentTarget.value)}
    />
  );
}
