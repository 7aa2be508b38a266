import { createReadStream } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { InputError } from "../sim/formats/input-error.ts";
import { decodeText, type SizeCheck } from "../sim/formats/text.ts";

const CAUSES: Partial<Record<string, string>> = {
  ENOENT: "no such file or folder",
  EISDIR: "it is a folder, not a file",
  EACCES: "permission denied",
  ENOSPC: "the disk is full",
};

export function causeOf(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}

/** What to call a file in a message. */
export const nameOf = (path: string): string => (path === "-" ? "the standard input" : path);

/**
 * `-` is the standard input. `checkSize` sees the size as it grows, so that an endless pipe is
 * refused like a huge file.
 */
export async function readText(path: string, checkSize: SizeCheck): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of (path === "-"
      ? process.stdin
      : createReadStream(path)) as AsyncIterable<Buffer>) {
      checkSize((bytes += chunk.length));
      chunks.push(chunk);
    }
  } catch (error) {
    throw new InputError(causeOf(error));
  }
  return decodeText(Buffer.concat(chunks));
}

/** Parses a link as it stands, or a file's text. A fault is reported with its place. */
export async function readFileOrLink<Content>(
  source: string,
  isLink: boolean,
  checkSize: SizeCheck,
  parse: (text: string) => Content,
): Promise<Content> {
  try {
    return parse(isLink ? source : await readText(source, checkSize));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.in(isLink ? "the link" : nameOf(source)));
  }
}

/** Call before long work, so that a bad path is found first. It leaves no file and changes none. */
export async function checkWritable(path: string): Promise<void> {
  // "wx" fails for a file that is there, so only one that was made here is removed.
  await writeFile(path, "", { flag: "wx" }).then(
    () => rm(path),
    () => writeText(path, "", "a"),
  );
}

export async function writeText(path: string, text: string, flag = "w"): Promise<void> {
  try {
    await writeFile(path, text, { flag });
  } catch (error) {
    throw new InputError(`${path} cannot be written: ${causeOf(error)}`);
  }
}
