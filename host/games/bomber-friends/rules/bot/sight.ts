import { OPEN } from "../../../../kernels/flames.ts";
import { isGrounded, isInView } from "../board.ts";
import { cellAt } from "../geometry.ts";
import type { Bomber, Round } from "../state.ts";

/** The round as the screen shows it to one bomber. A bot's every decision starts from this. */
export interface Sight {
  readonly me: Bomber;
  readonly rivals: readonly Bomber[];
  readonly friends: readonly Bomber[];
  /** Without what lies under crates, and without other bombers and their bombs in tunnels. */
  readonly round: Round;
}

export function look(round: Round, me: Bomber): Sight {
  const others = round.bombers.filter(
    (bomber) => bomber !== me && !bomber.hasFallen && isInView(round, cellAt(bomber)),
  );
  return {
    me,
    rivals: others.filter(({ side }) => side !== me.side),
    friends: others.filter(({ side }) => side === me.side),
    round: {
      ...round,
      bombers: [me, ...others],
      bombs: round.bombs.filter(
        (bomb) => bomb.owner === me.seat || !isGrounded(bomb) || isInView(round, cellAt(bomb)),
      ),
      powerUps: round.powerUps.map((powerUp, cell) =>
        round.tiles[cell] === OPEN ? powerUp : null,
      ),
    },
  };
}
