import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Store } from "../../../../contract/storage.ts";
import { Dialog } from "../../../../ui/dialogs/dialog.tsx";
import { formatPoints } from "../../../../ui/format.ts";
import { useLoaded } from "../../../../ui/hooks/loading.ts";
import { Tabs } from "../../../../ui/widgets/fields.tsx";
import { PAIR_NAMES, PAIRS } from "../../rules/content/upgrades.ts";
import { ENEMY_KINDS, TWISTS, UPGRADES, WEAPONS } from "../../rules/kinds.ts";
import { LOGBOOK, type LoggedRun } from "../saving/logbook.ts";
import { DIFFICULTY_NAMES, floorName, harmName, jobName } from "../words/run.ts";
import {
  HERO_WORDS,
  PAIR_WORDS,
  pickupName,
  ROBOT_WORDS,
  TWIST_WORDS,
  type Words,
  wordsOfPickup,
} from "../words/things.ts";
import {
  heroPicture,
  jobPicture,
  pairPicture,
  pickupPicture,
  robotPicture,
  twistPicture,
} from "./pictures.tsx";

type Entry = readonly [id: string, words: Words, picture: ComponentChildren];

const PAGES = {
  Robots: (): Entry[] => [
    ...ENEMY_KINDS.map((kind): Entry => [kind, ROBOT_WORDS[kind], robotPicture(kind)]),
    ...TWISTS.map((twist): Entry => [
      twist,
      [`${TWIST_WORDS[twist][0]} elite`, TWIST_WORDS[twist][1]],
      twistPicture(twist),
    ]),
  ],
  Guns: (): Entry[] =>
    WEAPONS.map((weapon) => [weapon, wordsOfPickup(weapon), pickupPicture(weapon)]),
  Upgrades: (): Entry[] =>
    UPGRADES.map((upgrade) => [upgrade, wordsOfPickup(upgrade), pickupPicture(upgrade)]),
  Pairs: (): Entry[] =>
    PAIR_NAMES.map((pair) => {
      const [name, line] = PAIR_WORDS[pair];
      return [
        pair,
        [name, `${PAIRS[pair].map(pickupName).join(" and ")}. ${line}`],
        pairPicture(pair),
      ];
    }),
};
type Page = keyof typeof PAGES | "Runs";
const TABS = (["Runs", ...Object.keys(PAGES)] as Page[]).map((page) => [page, page] as const);

export function LogbookDialog({
  store,
  onClose,
}: {
  readonly store: Store;
  readonly onClose: () => void;
}): ComponentChildren {
  const logbook = useLoaded(() => store.read(LOGBOOK), []);
  const [page, setPage] = useState<Page>("Runs");
  if (!logbook) return null;
  const entries = page === "Runs" ? [] : PAGES[page]();
  const isMet = ([id]: Entry): boolean => logbook.met.includes(id);
  return (
    <Dialog title="Logbook" shape="wide" closeLabel="Done" onClose={onClose}>
      <Tabs label="Page" value={page} choices={TABS} onChange={setPage} />
      {page !== "Runs" && (
        <p>
          {entries.filter(isMet).length} of {entries.length} met
        </p>
      )}
      {page === "Runs" && logbook.runs.length === 0 && <p>Your last runs will be written here.</p>}
      <ul class="ledger factory-log">
        {page === "Runs" && logbook.runs.map((run, index) => <RunRow key={index} run={run} />)}
        {entries.map((entry) => {
          const [id, [name, line], picture] = entry;
          return (
            <li key={id} class={isMet(entry) ? undefined : "unmet"}>
              {picture}
              <div>
                <b>{isMet(entry) ? name : "Not met yet"}</b>
                {isMet(entry) && <small>{line}</small>}
              </div>
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}

function RunRow({ run }: { readonly run: LoggedRun }): ComponentChildren {
  const { builds, route, floor, loop, endedBy, difficulty, score } = run;
  const strip = (label: string, pictures: ComponentChildren[]): ComponentChildren => (
    <span class="strip" role="img" aria-label={label} title={label}>
      {pictures}
    </span>
  );
  return (
    <li>
      {heroPicture(builds[0].hero)}
      <div>
        <b>
          {endedBy ? `${floorName(floor, loop)}: ended by ${harmName(endedBy)}` : "Clocked out"}
        </b>
        <small>
          {builds.map(({ hero }) => HERO_WORDS[hero][0]).join(" and ")},{" "}
          {DIFFICULTY_NAMES[difficulty]}, {formatPoints(score)} points
        </small>
        {builds.map(({ gear }) =>
          strip(`Build: ${gear.map(pickupName).join(", ")}`, gear.map(pickupPicture)),
        )}
        {strip(`Route: ${route.map(jobName).join(", ")}`, route.map(jobPicture))}
      </div>
    </li>
  );
}
