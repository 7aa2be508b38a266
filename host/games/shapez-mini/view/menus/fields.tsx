import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../../../ui/button.tsx";
import { MAX_NAME_LENGTH } from "../../rules/save-file.ts";

interface NameFieldProps {
  readonly name: string;
  readonly onRename: (name: string) => void;
}

/** It keeps what is typed itself, because the stored name comes back a moment late. */
export function NameField({ name, onRename }: NameFieldProps): ComponentChildren {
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

/** Asks once more, on the spot. */
export function DeleteButton({ onDelete }: { readonly onDelete: () => void }): ComponentChildren {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      {isAsking && <Button onPress={onDelete}>Delete for good</Button>}
      <Button key="toggle" onPress={() => setAsking(!isAsking)}>
        {isAsking ? "Keep" : "Delete"}
      </Button>
    </>
  );
}
