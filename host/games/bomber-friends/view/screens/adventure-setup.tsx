import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { SetupProps } from "../../../../contract/game-ui.ts";
import { isPadConnected } from "../../../../input/pads.ts";
import { Dialog } from "../../../../ui/dialogs/dialog.tsx";
import { roomAddressFor } from "../../../../ui/dialogs/sharing.tsx";
import { usePadConnections } from "../../../../ui/hooks/events.ts";
import { useLoaded } from "../../../../ui/hooks/loading.ts";
import { Button } from "../../../../ui/widgets/button.tsx";
import { Picker } from "../../../../ui/widgets/fields.tsx";
import { STAGES, STAGES_IN_A_PLACE } from "../../rules/adventure/stages.ts";
import { PLACES } from "../../rules/arena-map.ts";
import type { Options } from "../../rules/options.ts";
import { seatsOf } from "../../rules/requests.ts";
import { firstLineUp, launchOf, type SeatChoice } from "../saving/line-up.ts";
import { ADVENTURE_PROGRESS } from "../saving/saving.ts";
import { ARENA_WORDS } from "../words.ts";
import { MonsterPicture } from "./pictures.tsx";

type Company = "alone" | "online" | SeatChoice;

const COMPANIES: readonly (readonly [Company, string])[] = [
  ["alone", "On your own"],
  ["keys-2", "With a friend on the letter keys"],
  ["pad-1", "With a friend on a gamepad"],
  ["online", "With a friend online"],
  ["hard", "With a bot"],
];

export function AdventureSetup({
  store,
  onLaunch,
  onCancel,
}: SetupProps<Options>): ComponentChildren {
  const progress = useLoaded(() => store.read(ADVENTURE_PROGRESS), []);
  const [chosen, setCompany] = useState<Company>("alone");
  usePadConnections();
  if (!progress) return null;
  const { stagesCleared } = progress;
  const companies = COMPANIES.filter(([each]) => each !== "pad-1" || isPadConnected(0));
  const company = companies.some(([each]) => each === chosen) ? chosen : "alone";

  const begin = (firstStage: number): void => {
    if (company === "online")
      return location.assign(
        roomAddressFor("bomber-friends", `mode=adventure&level=${firstStage + 1}`),
      );
    const { options, players } = launchOf({
      ...firstLineUp(),
      seats: company === "alone" ? ["keys-1"] : ["keys-1", company],
    });
    const seats = seatsOf(options.seats);
    const isShared = seats[1] === "human";
    onLaunch({ options: { kind: "adventure", firstStage, seats }, ...(isShared && { players }) });
  };

  return (
    <Dialog title="Adventure" shape="wide" onClose={onCancel}>
      <Picker label="Company" value={company} choices={companies} onChange={setCompany} />
      <div class="bomber-stages">
        {PLACES.map((place, row) => (
          <section key={place}>
            <h3>{ARENA_WORDS[place][0]}</h3>
            {STAGES.slice(row * STAGES_IN_A_PLACE, (row + 1) * STAGES_IN_A_PLACE).map(
              ({ title, monsters }, at) => {
                const index = row * STAGES_IN_A_PLACE + at;
                return (
                  <Button
                    key={title}
                    isMain={index === stagesCleared % STAGES.length}
                    isDisabled={index > stagesCleared}
                    onPress={() => begin(index)}
                  >
                    <MonsterPicture kind={monsters[0]} />
                    {index > stagesCleared ? `Stage ${index + 1}` : title}
                  </Button>
                );
              },
            )}
          </section>
        ))}
      </div>
      <div class="actions">
        <Button onPress={onCancel}>Back</Button>
      </div>
    </Dialog>
  );
}
