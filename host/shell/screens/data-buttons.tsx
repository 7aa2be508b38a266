import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { refusalOf } from "../../sim/input-error.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { FileButton } from "../../ui/file-button.tsx";
import { useArcade } from "../arcade.ts";
import { downloadBackup, openBackupFile, restore } from "../backup-files.ts";
import type { Backup } from "../storage/backup.ts";

export function ExportButton({
  children,
}: {
  readonly children: ComponentChildren;
}): ComponentChildren {
  const arcade = useArcade();
  const save = (): void =>
    void downloadBackup(arcade).catch((error: unknown) =>
      arcade.notices.add(refusalOf(error, "The export failed")),
    );
  return <Button onPress={save}>{children}</Button>;
}

export function ImportButton(): ComponentChildren {
  const arcade = useArcade();
  const [backup, setBackup] = useState<Backup | null>(null);
  const [failure, setFailure] = useState("");
  const close = (): void => {
    setBackup(null);
    setFailure("");
  };
  const confirm = (chosen: Backup): void =>
    void restore(arcade, chosen).then(
      () => location.reload(),
      () => setFailure("This browser would not store it. Nothing has changed."),
    );
  return (
    <>
      <FileButton
        open={async (file) => setBackup(await openBackupFile(arcade, file))}
        refusalTitle="That file will not import"
        explain={refusalOf}
      >
        Import
      </FileButton>
      {backup && (
        <Dialog title="Replace everything?" onClose={close}>
          <p>
            The file is sound. Its saves, scores and settings will take the place of all that this
            browser has.
          </p>
          <p class="objection" role="alert">
            {failure}
          </p>
          <Button isMain onPress={close}>
            Keep what I have
          </Button>
          <ExportButton>Export it first</ExportButton>
          <Button onPress={() => confirm(backup)}>Replace it</Button>
        </Dialog>
      )}
    </>
  );
}
