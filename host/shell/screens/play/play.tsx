import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Mode, modeOf } from "../../../contract/manifest.ts";
import { InputError } from "../../../sim/formats/input-error.ts";
import { useLifetime } from "../../../ui/hooks/events.ts";
import { useLoaded } from "../../../ui/hooks/loading.ts";
import { openGameId, rememberOpenGame, replaceAddress, useBack } from "../../../ui/page/history.ts";
import { type Arcade, useArcade } from "../../app/arcade.ts";
import type { Game } from "../../app/catalogue.ts";
import { menuAddress, type Route } from "../../app/routes.ts";
import { type Challenge, launchOf } from "../../play/challenge.ts";
import type { StoredGame } from "../../saves/format.ts";
import { openSavedGame, planNewGame, type Request } from "../../saves/opening.ts";
import { hasLocks, type TabLock } from "../../saves/tab-locks.ts";
import { LiveScreen } from "./live-screen.tsx";
import { InAnotherTab, ReplaceQuestion, Unopenable } from "./questions.tsx";

interface PlayProps {
  readonly game: Game;
  readonly request: Request;
  readonly challenge?: Challenge;
  /** The mode whose own screen `onQuit` opens, if it does not just lead to the menu. */
  readonly returnsTo?: Mode | null;
  readonly onQuit: () => void;
}

/** A game from the question of which one to its results, as many times as the player asks for another. */
export function Play({ request: first, onQuit, ...props }: PlayProps): ComponentChildren {
  const [{ request, count }, setAttempt] = useState({ request: first, count: 0 });
  const quit = (): void => {
    rememberOpenGame(null);
    onQuit();
  };
  useBack(quit);
  const onRequest = (next: Request): void => setAttempt({ request: next, count: count + 1 });
  return <Opening key={count} {...{ ...props, request, onRequest }} onQuit={quit} />;
}

type OpenResult =
  | { readonly kind: "open"; readonly saved: StoredGame; readonly lock: TabLock }
  | { readonly kind: "ask"; readonly rival: StoredGame; readonly consent: Request }
  | { readonly kind: "elsewhere"; readonly id: string }
  | { readonly kind: "damaged"; readonly message: string }
  | { readonly kind: "gone" };

async function open(
  arcade: Arcade,
  game: Game,
  request: Request,
  signal: AbortSignal,
): Promise<OpenResult> {
  const lockOn = (id: string): TabLock => arcade.locks.lockOn(game.saves.formatOf(id).key, signal);
  if (request.kind === "new") {
    const plan = await planNewGame(game, arcade.store, request);
    if (plan.step === "continue") return open(arcade, game, { kind: "saved", id: plan.id }, signal);
    if (plan.step === "ask")
      return { kind: "ask", rival: plan.rival, consent: { ...request, isConfirmed: true } };
    for (const { id } of plan.rivals) void game.saves.setRemoved(id, true);
    const lock = lockOn(plan.game.id);
    await lock.acquire(false);
    return { kind: "open", saved: plan.game, lock };
  }

  const { id, takesOver = !hasLocks(), otherwise } = request;
  const lock = lockOn(id);
  if (!(await lock.acquire(takesOver))) return { kind: "elsewhere", id };
  try {
    const saved = await openSavedGame(game, id);
    if (saved) return { kind: "open", saved, lock };
  } catch (error) {
    if (error instanceof InputError) return { kind: "damaged", message: error.message };
    throw error;
  }
  lock.release();
  return otherwise ? open(arcade, game, otherwise, signal) : { kind: "gone" };
}

interface OpeningProps extends PlayProps {
  readonly onRequest: (request: Request) => void;
}

function Opening(props: OpeningProps): ComponentChildren {
  const { game, request, challenge, returnsTo, onRequest, onQuit } = props;
  const arcade = useArcade();
  const life = useLifetime();
  const opened = useLoaded(() => open(arcade, game, request, life), []);
  const [lostId, setLostId] = useState<string | null>(null);
  const outcome: OpenResult | undefined = lostId ? { kind: "elsewhere", id: lostId } : opened;
  useEffect(() => void (outcome?.kind === "gone" && onQuit()), [outcome]);

  switch (outcome?.kind) {
    case undefined:
    case "gone":
      return null;
    case "open":
      return (
        <LiveScreen
          {...{ game, ...outcome, challenge, onRequest, onQuit }}
          quitLabel={returnsTo ? `Back to ${returnsTo.title.toLowerCase()}` : undefined}
          onLost={setLostId}
        />
      );
    case "ask":
      return (
        <ReplaceQuestion
          saved={outcome.rival}
          onContinue={() => onRequest({ kind: "saved", id: outcome.rival.id })}
          onReplace={() => onRequest(outcome.consent)}
          onCancel={onQuit}
        />
      );
    case "elsewhere":
      return (
        <InAnotherTab
          onTakeOver={() => onRequest({ kind: "saved", id: outcome.id, takesOver: true })}
          onCancel={onQuit}
        />
      );
    case "damaged":
      return <Unopenable message={outcome.message} onClose={onQuit} />;
  }
}

interface DirectPlayProps {
  readonly game: Game;
  readonly route: Extract<Route, { screen: "play" }>;
}

/** A game started by its page address, with no menus. */
export function DirectPlay({ game, route }: DirectPlayProps): ComponentChildren {
  const [request] = useState((): Request => {
    const [id, asked] = [openGameId(), requestOf({ game, route })];
    return id ? { kind: "saved", id, otherwise: asked } : asked;
  });
  const onQuit = (): void => replaceAddress(menuAddress(game.manifest.id));
  return <Play game={game} request={request} challenge={route.challenge} onQuit={onQuit} />;
}

function requestOf({ game, route }: DirectPlayProps): Request {
  const { manifest, ui } = game;
  const { level, board, seed, day, save, challenge } = route;
  if (save !== undefined) return { kind: "saved", id: save };
  const usual = ui.launch(modeOf(manifest, route.mode).id, level, board, seed);
  const launch = { ...((challenge && launchOf(game, challenge)) ?? usual), seed: day ?? seed };
  return {
    kind: "new",
    mode: modeOf(manifest, launch.mode ?? route.mode),
    launch,
    link: { board },
    rulesVersion: challenge?.rulesVersion,
  };
}
