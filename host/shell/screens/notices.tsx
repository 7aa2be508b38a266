import { type ComponentChildren, createPortal } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../ui/button.tsx";
import { openLayer } from "../../ui/focus.ts";
import { useArcade } from "../arcade.ts";
import { useObserved } from "../observable.ts";
import { CANNOT_SAVE } from "../storage/database.ts";
import { ExportButton } from "./data-buttons.tsx";

export function Notices(): ComponentChildren {
  const { notices } = useArcade();
  const messages = useObserved(notices.messages);
  const awards = useObserved(notices.awards);
  const isSavedShown = useObserved(notices.isSavedShown);
  const [board] = useState(() =>
    Object.assign(document.createElement("div"), { className: "notices", role: "status" }),
  );
  const isShowing = isSavedShown || messages.length + awards.length > 0;

  // All that is outside a modal dialog is covered and inert, so the board moves into the topmost one.
  useLayoutEffect(() => {
    const follow = (): void => {
      const layer = openLayer();
      const parent = isShowing && layer instanceof Element ? layer : document.body;
      if (board.parentNode !== parent) parent.prepend(board);
    };
    follow();
    const observer = new MutationObserver(follow);
    if (isShowing)
      observer.observe(document.body, {
        subtree: true,
        childList: true,
        attributeFilter: ["open"],
      });
    return () => observer.disconnect();
  }, [isShowing]);

  return createPortal(
    <>
      {awards.map((title) => (
        <b key={title} class="award">
          <i class="star earned" /> {title}
        </b>
      ))}
      {isSavedShown && <small class="saved">Saved</small>}
      {messages.map((message) => (
        <p key={message}>
          {message}
          {message === CANNOT_SAVE && <ExportButton>Export</ExportButton>}
          <Button onPress={() => notices.dismiss(message)}>OK</Button>
        </p>
      ))}
    </>,
    board,
  );
}
