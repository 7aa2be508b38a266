import { BUTTONS } from "../../../host/games/the-factory/rules/commands.ts";
import { createLogic } from "../../../host/games/the-factory/rules/index.ts";
import {
  FollowCamera,
  leanOf,
  scaleFor,
} from "../../../host/games/the-factory/view/scene/camera.ts";
import { along, CHEST, placeOf } from "../../../host/games/the-factory/view/scene/coordinates.ts";
import { loadKernels } from "../../../host/kernels/index.ts";
import { commandsOfSeat, fromSeat } from "../../../host/sim/game/commands.ts";
import { rulesOfVersion } from "../../../host/sim/game/logic.ts";
import { ignoreEvent } from "../../../host/sim/game/rules.ts";

const logic = createLogic(await loadKernels());
const KEYS = { up: "w", left: "a", down: "s", right: "d", roll: "Space", kick: "e", swap: "q" };
const MOUSE_BUTTONS = { fire: "left", slow: "right" };

/** Stepped frames can outrun the browser's own, and a pointer on a canvas with no size yet misses. */
const whenMeasured = (canvas) =>
  new Promise((resolve) => new ResizeObserver(() => resolve()).observe(canvas));

/**
 * Plays the page with real keys and a real pointer, a few frames at a time. It follows the game by
 * playing the page's own recording, and needs `takeOverFrames`.
 */
export class Pilot {
  run = null;
  tick = 0;
  held = 0;
  /** What the bot would hold, and where it would aim. */
  advice = { hold: 0, aim: 0 };

  constructor(page) {
    this.page = page;
    this.bot = logic.demo({ seed: 1 }).player;
  }

  async advance(frames) {
    if (!this.run) await this.page.locator("canvas").first().evaluate(whenMeasured);
    const replay = JSON.parse(
      await this.page.evaluate((count) => {
        window.runFrames(count, 60);
        return window.gridcade.replay();
      }, frames),
    );
    const rules = (this.rules = rulesOfVersion(logic, replay.rulesVersion));
    this.run ??= replay.save ? rules.load(replay.save) : rules.start(replay.options, replay.seed);
    const rows = new Map(replay.commands.map(([tick, ...commands]) => [tick, commands]));
    for (; this.tick < replay.endTick; this.tick++) {
      rules.step(this.run, fromSeat(0, rows.get(this.tick) ?? []), ignoreEvent);
      const [hero] = this.run.heroes;
      this.advice = Object.assign(
        { hold: hero.buttons.held, aim: hero.aim },
        ...commandsOfSeat(0, this.bot.commands(this.run)),
      );
    }
  }

  async steer({ hold, aim }) {
    const { page, run } = this;
    const { width, height } = page.viewportSize();
    const [screen, camera, hero] = [
      { x: width, y: height },
      new FollowCamera(),
      placeOf(run.heroes[0]),
    ];
    const scale = scaleFor(screen);
    camera.advance(1, leanOf({ ...run, heroes: [{ ...run.heroes[0], aim }] }));
    camera.frame([hero], run.floor, screen, scale, true);
    const { x, y } = along({ x: hero.x, y: hero.y - CHEST }, aim, 250);
    await page.mouse.move(camera.origin.x + x * scale, camera.origin.y + y * scale);

    for (const [name, bit] of Object.entries(BUTTONS)) {
      if ((hold & bit) === (this.held & bit)) continue;
      const way = hold & bit ? "down" : "up";
      await (KEYS[name]
        ? page.keyboard[way](KEYS[name])
        : page.mouse[way]({ button: MOUSE_BUTTONS[name] }));
    }
    this.held = hold;
  }

  /** `decide` may overrule the bot. */
  async playUntil(isDone, decide = (advice) => advice) {
    await this.advance(2);
    while (!isDone(this.run) && this.rules.verdict(this.run).outcome === "running") {
      await this.steer(decide(this.advice, this.run));
      await this.advance(4);
    }
    await this.steer({ hold: 0, aim: this.run.heroes[0].aim });
  }
}
