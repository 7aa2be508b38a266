import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { InputError } from "../../sim/input-error.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { asError } from "../../ui/use-loaded.ts";
import { useArcade } from "../arcade.ts";
import { openReplayFile, type Viewing } from "../replay-files.ts";

export function OpenReplay({
  onOpen,
}: {
  readonly onOpen: (viewing: Viewing) => void;
}): ComponentChildren {
  const { catalogue } = useArcade();
  const picker = useRef<HTMLInputElement>(null);
  const [isBusy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);

  const open = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.item(0);
    // Choosing the same file again, after mending it, must count as a change.
    input.value = "";
    if (!file) return;
    setBusy(true);
    try {
      onOpen(await openReplayFile(file, catalogue));
    } catch (error) {
      const fault = error instanceof InputError ? error : new InputError(asError(error).message);
      setRefusal(fault.in(file.name));
    }
    setBusy(false);
  };

  return (
    <>
      <Button onPress={() => picker.current?.click()}>
        {isBusy ? "Checking…" : "Open a replay"}
      </Button>
      <input ref={picker} type="file" hidden onChange={(event) => void open(event.currentTarget)} />
      {refusal && (
        <Dialog title="That replay will not play" onClose={() => setRefusal(null)}>
          <p role="alert">{refusal}</p>
          <Button isMain onPress={() => setRefusal(null)}>
            OK
          </Button>
        </Dialog>
      )}
    </>
  );
}
