// Sticks and buttons on the glass.

import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { directionsOf, type Tilt } from "../../../input/pads.ts";
import { preventFling } from "../../../input/pointer.ts";
import { useArcade } from "../../app/arcade.ts";
import type { ControlsState } from "../../play/controls-state.ts";

/** In CSS pixels: how far a thumb goes for a full tilt. Beyond that, the stick's base follows it. */
const THROW = 44;

/** Nothing unless the game has them and a finger is in use. */
export function TouchControls({ state }: { readonly state: ControlsState }): ComponentChildren {
  const { isTouching } = useArcade();
  const { controls, touch } = state.manifest;
  const input = state.input.value;
  if (!touch || !input || !isTouching.value || state.hidesTouchControls.value) return null;

  const { aims, buttons, latches, hasDiagonals } = touch;
  const steer = (tilt: Tilt | null): void => {
    const ways = tilt ? directionsOf(tilt, hasDiagonals) : [];
    for (const [action, { pad }] of Object.entries(controls)) {
      if (!buttons.includes(action) && action !== aims) input.touch(action, ways.includes(pad[0]));
    }
  };
  const aim = (tilt: Tilt | null): void => {
    const isOut = tilt !== null && directionsOf(tilt).length > 0;
    input.touchTilt = isOut ? tilt : null;
    // A thumb that only rests on it fires too, and the game picks the target.
    if (aims) input.touch(aims, tilt !== null);
  };
  return (
    <div
      class={aims ? "touch-controls twin" : "touch-controls"}
      onContextMenu={(event) => event.preventDefault()}
    >
      <Stick onTilt={steer} />
      {aims && <Stick name={controls[aims].touch} onTilt={aim} />}
      <div class="thumb-buttons">
        {buttons.map((action) => (
          <ThumbButton
            key={action}
            isLatched={action === latches}
            isSpent={action === state.spentAction.value}
            onChange={(isDown) => input.touch(action, isDown)}
          >
            {controls[action].touch}
          </ThumbButton>
        ))}
      </div>
    </div>
  );
}

interface StickProps {
  readonly name?: string;
  readonly onTilt: (tilt: Tilt | null) => void;
}

/** It springs up wherever a thumb lands on its half of the screen. */
function Stick({ name, onTilt }: StickProps): ComponentChildren {
  const grip = useRef<{ id: number; x: number; y: number } | null>(null);
  const [style, setStyle] = useState<Record<string, string> | undefined>();
  const release = (): void => {
    grip.current = null;
    setStyle(undefined);
    onTilt(null);
  };
  useEffect(() => release, []);

  const follow = ({ pointerId, clientX, clientY }: PointerEvent): void => {
    const base = grip.current;
    if (base?.id !== pointerId) return;
    const reach = Math.max(THROW, Math.hypot(clientX - base.x, clientY - base.y));
    const tilt = { x: (clientX - base.x) / reach, y: (clientY - base.y) / reach };
    [base.x, base.y] = [clientX - tilt.x * THROW, clientY - tilt.y * THROW];
    setStyle({
      left: `${base.x}px`,
      top: `${base.y}px`,
      "--tilt": `${tilt.x * THROW}px ${tilt.y * THROW}px`,
    });
    onTilt(tilt);
  };
  const take = (event: PointerEvent): void => {
    grip.current ??= { id: event.pointerId, x: event.clientX, y: event.clientY };
    follow(event);
  };
  const lift = ({ pointerId }: PointerEvent): void =>
    void (grip.current?.id === pointerId && release());
  return (
    <div
      class="thumb-zone"
      onPointerDown={take}
      onPointerMove={follow}
      onTouchMove={preventFling}
      onPointerUp={lift}
      onPointerCancel={lift}
    >
      <span class="thumb-stick" style={style} data-held={style && ""}>
        <i>{name}</i>
      </span>
    </div>
  );
}

interface ThumbButtonProps {
  /** One tap holds it down, and the next lets go. */
  readonly isLatched: boolean;
  readonly isSpent: boolean;
  readonly onChange: (isDown: boolean) => void;
  readonly children: ComponentChildren;
}

function ThumbButton({
  isLatched,
  isSpent,
  onChange,
  children,
}: ThumbButtonProps): ComponentChildren {
  const [isDown, setDown] = useState(false);
  const set = (value: boolean): void => {
    setDown(value);
    onChange(value);
  };
  useEffect(() => () => onChange(false), []);
  useEffect(() => void (isSpent && set(false)), [isSpent, isDown]);
  const lift = (): void => void (isLatched || set(false));
  return (
    <button
      type="button"
      tabIndex={-1}
      aria-pressed={isDown}
      onPointerDown={(event) => {
        // It must not take the focus.
        event.preventDefault();
        set(!isLatched || !isDown);
      }}
      onPointerUp={lift}
      onPointerCancel={lift}
    >
      {children}
    </button>
  );
}
