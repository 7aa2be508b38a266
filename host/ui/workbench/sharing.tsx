// Getting a level or a puzzle out of an editor.

import { type ComponentChildren, Fragment } from "preact";
import { Button } from "../button.tsx";
import { Dialog } from "../dialog.tsx";
import { download } from "../download.ts";

/** One way to write down what has been made. */
export interface Form {
  readonly label: string;
  readonly text: string;
  readonly rows: number;
  /** With this, it can also be saved as a file. */
  readonly fileName?: string;
}

/** The whole address of a page of this arcade that plays a board of one's own. */
export function linkToPlay(game: string, code: string): string {
  return `${location.href.split("#")[0]}#/play/${game}?mode=custom&board=${code}`;
}

interface ShareProps {
  readonly forms: readonly Form[];
  readonly onClose: () => void;
}

export function ShareDialog({ forms, onClose }: ShareProps): ComponentChildren {
  return (
    <Dialog title="Share" onClose={onClose}>
      {forms.map(({ label, text, rows, fileName }) => (
        <Fragment key={label}>
          <label class="exchange">
            {label}
            <textarea
              readOnly
              rows={rows}
              wrap={text.includes("\n") ? "off" : "soft"}
              value={text}
              onFocus={(event) => event.currentTarget.select()}
            />
          </label>
          {fileName && <Button onPress={() => download(fileName, text)}>Save as a file</Button>}
        </Fragment>
      ))}
      <Button isMain onPress={onClose}>
        Done
      </Button>
    </Dialog>
  );
}
