import { type Binding, type Controls, PAD } from "../../input/controls.ts";

const bind = (label: string, ...keys: string[]): Binding => ({ label, keys: [keys], pad: [] });

const withPad = (button: number, binding: Binding): Binding => ({ ...binding, pad: [button] });
const [BACK, LEFT_STICK, RIGHT_STICK] = [8, 10, 11];

/** A pad has fewer buttons than there are actions, and reaches the rest through `actions`. */
export const CONTROLS = {
  press: withPad(PAD.a, bind("Press at the cursor", "Enter")),
  previousTool: withPad(PAD.leftBumper, bind("Change building", "BracketLeft")),
  nextTool: withPad(PAD.rightBumper, bind("Change building", "BracketRight")),
  actions: withPad(BACK, bind("All actions", "Slash")),
  tool1: bind("Buildings", "Digit1"),
  tool2: bind("Buildings", "Digit2"),
  tool3: bind("Buildings", "Digit3"),
  tool4: bind("Buildings", "Digit4"),
  tool5: bind("Buildings", "Digit5"),
  tool6: bind("Buildings", "Digit6"),
  tool7: bind("Buildings", "Digit7"),
  tool8: bind("Buildings", "Digit8"),
  tool9: bind("Buildings", "Digit9"),
  tool0: bind("Buildings", "Digit0"),
  wires: bind("Wires", "KeyL"),
  variant: bind("Variant", "KeyT"),
  rotate: withPad(PAD.y, bind("Rotate", "KeyR")),
  mirror: bind("Mirror", "KeyF"),
  pipette: withPad(LEFT_STICK, bind("Pipette", "KeyQ")),
  release: withPad(PAD.b, bind("Put away", "KeyC")),
  erase: withPad(PAD.x, bind("Erase", "KeyX")),
  select: bind("Select", "KeyE"),
  copy: bind("Copy", "Ctrl+C"),
  cut: bind("Cut", "Ctrl+X"),
  paste: bind("Paste", "Ctrl+V"),
  delete: bind("Delete", "Delete", "Backspace"),
  undo: withPad(RIGHT_STICK, bind("Undo", "Ctrl+Z")),
  redo: bind("Redo", "Ctrl+Y", "Ctrl+Shift+Z"),
  up: withPad(PAD.up, bind("Pan", "ArrowUp", "KeyW")),
  left: withPad(PAD.left, bind("Pan", "ArrowLeft", "KeyA")),
  down: withPad(PAD.down, bind("Pan", "ArrowDown", "KeyS")),
  right: withPad(PAD.right, bind("Pan", "ArrowRight", "KeyD")),
  grab: bind("Hold and drag to pan", "Space"),
  zoomIn: withPad(PAD.rightTrigger, bind("Zoom", "Equal")),
  zoomOut: withPad(PAD.leftTrigger, bind("Zoom", "Minus")),
  hub: bind("To the hub", "KeyH"),
  map: bind("Map", "KeyM"),
  marker: bind("Marker", "KeyN"),
  halt: bind("Stop or run the factory", "KeyP"),
  hurry: bind("Fast-forward", "KeyO"),
  shapes: bind("Recipe", "KeyI"),
  upgrades: bind("Upgrades", "KeyU"),
  graphs: bind("Graphs", "KeyG"),
  blueprints: bind("Blueprints", "KeyB"),
} satisfies Controls;

export type Action = keyof typeof CONTROLS;
