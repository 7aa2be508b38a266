import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { SetupProps } from "../../../../contract/front.ts";
import { refusalOf } from "../../../../sim/input-error.ts";
import { TICKS_PER_SECOND } from "../../../../sim/rules.ts";
import { textOfFile } from "../../../../sim/text.ts";
import { Button } from "../../../../ui/button.tsx";
import { Dialog } from "../../../../ui/dialog.tsx";
import { download } from "../../../../ui/download.ts";
import { FileButton } from "../../../../ui/file-button.tsx";
import { asError } from "../../../../ui/use-loaded.ts";
import { buildMetropolis } from "../../rules/metropolis.ts";
import type { Options } from "../../rules/options.ts";
import { checkSaveSize, readSaveFile, writeSaveFile } from "../../rules/save-file.ts";
import type { Factory } from "../../rules/state.ts";
import { ItemPicture } from "../hud/pictures.tsx";
import {
  type Card,
  CARDS,
  freshSlot,
  launchOf,
  openSlot,
  removeSlot,
  writeSlot,
} from "../saving/slots.ts";
import { MIDDLE } from "../scene/camera.ts";
import { levelName } from "../words.ts";
import { DeleteButton, NameField } from "./fields.tsx";

const METROPOLIS_OUTLOOK = { ...MIDDLE, zoom: 8 };

interface FactoriesProps extends SetupProps<Options, Factory> {
  /** Of a new factory. */
  readonly options: Options;
}

/** The save slots of one mode. */
export function Factories(props: FactoriesProps): ComponentChildren {
  const { store, rules, options, onLaunch, onCancel } = props;
  const [cards, setCards] = useState<readonly Card[] | null>(null);
  const [notice, setNotice] = useState("");
  const reload = async (): Promise<void> => setCards(await store.read(CARDS));
  useEffect(() => void reload(), []);
  if (!cards) return null;

  const attempt = (task: () => Promise<unknown>): void => {
    setNotice("");
    task().then(reload, (error: unknown) => setNotice(asError(error).message));
  };
  const rename = (id: string, name: string): Promise<unknown> =>
    store.update(CARDS, (all) => all.map((card) => (card.id === id ? { ...card, name } : card)));
  const exportCard = async (card: Card): Promise<void> => {
    const { save } = await openSlot(props, card);
    download(`${card.name || "factory"}.shapez.json`, writeSaveFile({ name: card.name, save }));
  };
  const importFile = async (file: File): Promise<void> => {
    const { name, save } = readSaveFile(await textOfFile(file, checkSaveSize), rules.saveSchema);
    await writeSlot(store, freshSlot(), save, { name });
    const isElsewhere = save.options.isSandbox !== options.isSandbox;
    setNotice(
      isElsewhere
        ? `“${name}” is now in the ${save.options.isSandbox ? "sandbox" : "campaign"}'s list`
        : "",
    );
    await reload();
  };
  const openMetropolis = async (): Promise<void> => {
    setNotice("Laying fifty thousand belts");
    await new Promise((paint) => requestAnimationFrame(() => setTimeout(paint)));
    const save = buildMetropolis(rules);
    const slot = await writeSlot(store, { ...freshSlot(), outlook: METROPOLIS_OUTLOOK }, save, {
      name: "Metropolis",
    });
    onLaunch(launchOf(save, slot));
  };

  const listed = cards.filter((card) => card.options.isSandbox === options.isSandbox);
  return (
    <Dialog
      title={options.isSandbox ? "Sandboxes" : "Your factories"}
      shape="wide"
      onClose={onCancel}
    >
      {listed.length === 0 && <p>A factory saves itself as you play, and will be listed here.</p>}
      <ul class="ledger">
        {listed.map((card, index) => (
          <li key={card.id}>
            <ItemPicture item={card.goal} />
            <div>
              <NameField
                name={card.name}
                onRename={(name) => attempt(() => rename(card.id, name))}
              />
              <small>
                Level {card.level}, {levelName(card.level)} ·{" "}
                {Math.ceil(card.ticks / TICKS_PER_SECOND / 60)} min
              </small>
            </div>
            <Button
              isMain={index === 0}
              onPress={() => attempt(() => openSlot(props, card).then(onLaunch))}
            >
              Continue
            </Button>
            <Button onPress={() => attempt(() => exportCard(card))}>Export</Button>
            <DeleteButton onDelete={() => attempt(() => removeSlot(store, card.id))} />
          </li>
        ))}
      </ul>
      {notice && (
        <p class="objection sentence" role="alert">
          {notice}.
        </p>
      )}
      <div class="actions">
        <Button isMain={listed.length === 0} onPress={() => onLaunch({ options })}>
          New factory
        </Button>
        {options.isSandbox && (
          <Button onPress={() => attempt(openMetropolis)}>Giant base: 100,000 items</Button>
        )}
        <FileButton open={importFile} refusalTitle="That factory will not open" explain={refusalOf}>
          Import
        </FileButton>
        <Button onPress={onCancel}>Back</Button>
      </div>
    </Dialog>
  );
}
