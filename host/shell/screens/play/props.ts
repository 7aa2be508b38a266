import type { Launch } from "../../../contract/game-ui.ts";
import type { Game } from "../../app/catalogue.ts";
import type { Challenge } from "../../play/challenge.ts";
import type { LiveGame } from "../../play/live-game.ts";

/** What a game's screen, its pause menu and its results are all given. */
export interface GameScreenProps {
  readonly game: Game;
  readonly live: LiveGame;
  readonly challenge: Challenge | undefined;
  /** The words on the buttons for `onQuit`, if that does not lead to the menu. */
  readonly quitLabel: string | undefined;
  readonly onAgain: () => void;
  readonly onSequel: (launch: Launch) => void;
  readonly onQuit: () => void;
}
