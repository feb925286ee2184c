import type { Point, Size } from "../../../engine/geometry";
import { ACTION_KEYS } from "../../../playthrough/keys";
import type { MenuEntry, Playthrough } from "../../../playthrough/playthrough";
import { attackerOf, harmText } from "../../wording/choices/harm";
import { plainLabel } from "../../wording/choices/labels";
import { whyRefused } from "../../wording/choices/refusals";
import { throwsSomethingAway } from "../../wording/choices/waste";
import { shutExitText } from "../../wording/descriptions/goals";
import type { Scene } from "../scene";
import { BACK, enterButton } from "./buttons";
import type { Mode, NextMode } from "./mode";
import type { GameContext } from "./game-context";
import { promptsOf } from "./prompts";

/**
 * Plays a choice, given by its usual key or its id. It asks first if the choice needs confirming,
 * and shows the reason if the game refuses it.
 */
export function play(context: GameContext, choice: string): Mode {
  const { game } = context;
  const entry = game.menu().find(({ id, key }) => choice === id || choice === key);
  const asks = context.settings.confirm && entry && deservesQuestion(entry, game);
  return asks ? new HarmMode(context, entry) : playAnyway(context, choice);
}

export function playAnyway(context: GameContext, choice: string): Mode {
  const { game } = context;
  const refusal = whyRefused(game, () => game.step(game.resolve(choice)));
  return context.idleMode(refusal ?? shutExitText(game.view()));
}

const deservesQuestion = (entry: MenuEntry, game: Playthrough): boolean =>
  hurtsNeedlessly(entry, game) || (throwsSomethingAway(entry) && game.choices().includes(entry.id));

/** Whether a choice is sure to hurt while another one is safe. A reset does not count as safe. */
function hurtsNeedlessly({ forecast }: MenuEntry, game: Playthrough): boolean {
  if (!forecast.preview || forecast.harm === 0) return false;
  const playable = game.choices();
  return game
    .menu()
    .some(
      ({ id, key, forecast }) =>
        forecast.harm === 0 && key !== ACTION_KEYS.reset && playable.includes(id),
    );
}

/**
 * Shows what a choice would waste, or who would hurt Mario and where, and waits for Enter. Any
 * other key is a new choice.
 */
class HarmMode implements Mode {
  readonly distinguishesShift = true;

  constructor(
    private readonly context: GameContext,
    private readonly entry: MenuEntry,
  ) {}

  scene(): Scene {
    const { game } = this.context;
    const { forecast } = this.entry;
    const view = game.view();
    const hurtAt = forecast.harm > 0 ? forecast.preview?.at : undefined;
    const tiles = [hurtAt, attackerOf(forecast, view)].flatMap((tile) => tile ?? []);
    return {
      game,
      log: game.log,
      hidesMessages: true,
      warnsOfCorners: this.context.settings.corners,
      notice: [
        `${plainLabel(this.entry)}?${hurtAt ? ` ${harmText(forecast, view)}` : ""}`,
        promptsOf(this.context).anyway,
      ],
      targets: tiles.map(({ x, y }) => ({ x, y, role: "danger" })),
      footer: [enterButton("do it anyway"), BACK],
    };
  }

  confirms(key: string): boolean {
    return key === "enter";
  }

  press(key: string, window: Size): NextMode {
    const { context, entry } = this;
    return key === "enter" ? playAnyway(context, entry.id) : context.idleMode().press(key, window);
  }

  click(tile: Point): NextMode {
    return this.context.idleMode().click?.(tile) ?? this;
  }
}
