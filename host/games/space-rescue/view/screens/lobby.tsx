import { choiceOf } from "../../../../contract/choice.ts";
import { botChoiceOf, type OnlineUi } from "../../../../contract/online.ts";
import type { Brush } from "../../../../gfx/brush.ts";
import { RAMPS } from "../../../../gfx/palette.ts";
import { capitalised } from "../../../../ui/format.ts";
import { Picture } from "../../../../ui/widgets/picture.tsx";
import { KINDS } from "../../rules/board.ts";
import type { Settings } from "../../rules/online.ts";
import { RACE } from "../../rules/tuning.ts";
import { CREW, paintAstronaut } from "../art/astronaut.ts";

const LENGTHS = RACE.boards.map(
  (_, index) => [index + 1, index === 0 ? "One board" : `First to ${index + 1} boards`] as const,
);

const BOARDS = ([...KINDS, "mixed"] as const).map((kind) => [kind, capitalised(kind)] as const);

export const LOBBY: OnlineUi<Settings> = {
  peopleOnADevice: 1,
  lookOf(seat, { bots }) {
    const { name, suit } = CREW[seat];
    const paint = (brush: Brush): void =>
      brush.at({ x: 80, y: 92 }, () =>
        paintAstronaut(brush, seat % 2 ? "pleased" : "calm", RAMPS[suit]),
      );
    return {
      name,
      theme: suit,
      hasBot: bots[seat] !== "empty",
      picture: <Picture width={160} height={192} shows={[seat]} paint={paint} />,
    };
  },
  seatChoices: (seat, isTaken, settings) =>
    isTaken ? [] : [botChoiceOf(CREW[seat].name, seat, settings)],
  matchChoices: (settings) => [
    choiceOf("Length", settings.boards, LENGTHS, (boards) => ({ ...settings, boards })),
    choiceOf("Kind", settings.kind ?? "plain", BOARDS, (kind) => ({ ...settings, kind })),
  ],
};
