import { textOfFile } from "../sim/text.ts";
import { download } from "../ui/download.ts";
import type { Arcade } from "./arcade.ts";
import {
  type Backup,
  checkBackupSize,
  readBackup,
  restoreBackup,
  writeBackup,
} from "./storage/backup.ts";
import { formatsIn } from "./storage/formats.ts";

export async function downloadBackup({ store, catalogue, notices }: Arcade): Promise<void> {
  const day = new Date().toISOString().slice(0, 10);
  const onOmitted = (key: string): void =>
    notices.add(`The record “${key}” is damaged, and is not in the export.`);
  download(`gridcade-${day}.json`, await writeBackup(store, formatsIn(catalogue), onOmitted));
}

/** Throws `InputError` if there is anything wrong with it. */
export async function openBackupFile({ catalogue }: Arcade, file: File): Promise<Backup> {
  return readBackup(await textOfFile(file, checkBackupSize), formatsIn(catalogue));
}

export function restore({ store, catalogue }: Arcade, backup: Backup): Promise<void> {
  return restoreBackup(store, backup, formatsIn(catalogue));
}
