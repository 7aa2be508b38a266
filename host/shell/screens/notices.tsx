import type { ComponentChildren } from "preact";
import { Button } from "../../ui/button.tsx";
import { useArcade } from "../arcade.ts";
import { useObserved } from "../observable.ts";
import { CANNOT_SAVE } from "../storage/database.ts";
import { ExportButton } from "./data-buttons.tsx";

export function Notices(): ComponentChildren {
  const { notices } = useArcade();
  const messages = useObserved(notices.messages);
  const isSavedShown = useObserved(notices.isSavedShown);
  return (
    <div class="notices" role="status">
      {isSavedShown && <small class="saved">Saved</small>}
      {messages.map((message) => (
        <p key={message}>
          {message}
          {message === CANNOT_SAVE && <ExportButton>Export</ExportButton>}
          <Button onPress={() => notices.dismiss(message)}>OK</Button>
        </p>
      ))}
    </div>
  );
}
