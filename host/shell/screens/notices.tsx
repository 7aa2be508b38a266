import { type ComponentChildren, createPortal } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { topLayer } from "../../ui/page/focus.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { useArcade } from "../app/arcade.ts";
import { MENU_SOUNDS } from "../app/menu-sounds.ts";
import { CANNOT_SAVE } from "../storage/database.ts";
import { ExportButton } from "./settings/data-buttons.tsx";
import { TICKETS_FOR } from "../prizes/prizes.ts";
import { Tickets } from "../prizes/tickets.tsx";

const AWARD_MS = 4500;

export function Notices(): ComponentChildren {
  const { notices } = useArcade();
  const messages = notices.messages.value;
  const award = notices.awards.value.at(0);
  const isSavedShown = notices.isSavedShown.value;
  const [board] = useState(() =>
    Object.assign(document.createElement("div"), { className: "notices", role: "status" }),
  );
  const isShowing = isSavedShown || messages.length > 0 || award !== undefined;
  const [isAwardWaiting, setAwardWaiting] = useState(false);

  // All that is outside a modal dialog is covered and inert, so the board moves into the topmost one.
  // A game whose HUD fills the top of the screen gives it a place with `data-notices`.
  useLayoutEffect(() => {
    const follow = (): void => {
      const layer = topLayer();
      const place = layer instanceof Element ? layer : layer.querySelector("[data-notices]");
      const parent = (isShowing && place) || document.body;
      if (board.parentNode !== parent) parent.prepend(board);
      setAwardWaiting(hasWordsToCover(layer));
    };
    follow();
    const observer = new MutationObserver(follow);
    if (isShowing)
      observer.observe(document.body, {
        subtree: true,
        childList: true,
        attributeFilter: ["open", "data-ending"],
      });
    return () => observer.disconnect();
  }, [isShowing]);

  return createPortal(
    <>
      {award && <Award key={award} title={award} isWaiting={isAwardWaiting} />}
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

/** An award would cover a dialog's title or an ending's. Beside the results it has a place of its own. */
function hasWordsToCover(layer: ParentNode): boolean {
  return layer instanceof Element
    ? !layer.matches(".aside")
    : layer.querySelector("[data-ending]") !== null;
}

interface AwardProps {
  readonly title: string;
  /** While it waits, it is hidden and its time does not run. */
  readonly isWaiting: boolean;
}

function Award({ title, isWaiting }: AwardProps): ComponentChildren {
  const { notices, mixer } = useArcade();
  const leftMs = useRef(AWARD_MS);
  useEffect(() => {
    if (isWaiting) return undefined;
    if (leftMs.current === AWARD_MS) mixer.play(MENU_SOUNDS.award, { isInTune: true });
    const shownAtMs = performance.now();
    const timer = setTimeout(() => notices.dismissAward(), leftMs.current);
    return () => {
      clearTimeout(timer);
      leftMs.current -= performance.now() - shownAtMs;
    };
  }, [isWaiting]);
  return (
    !isWaiting && (
      <b class="award">
        <i class="star earned" /> {title} <Tickets count={TICKETS_FOR.achievement} />
      </b>
    )
  );
}
