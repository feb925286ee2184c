import type { Point, Size } from "../../../engine/geometry";
import { ACTION_KEYS } from "../../../playthrough/keys";
import type { MenuEntry, Playthrough } from "../../../playthrough/playthrough";
import { culpritOf, harmText } from "../../wording/choices/harm";
import { plainLabel } from "../../wording/choices/labels";
import { whyRefused } from "../../wording/choices/refusals";
import { throwsSomethingAway } from "../../wording/choices/waste";
import { shutExitText } from "../../wording/sights/goals";
import type { Scene } from "../scene";
import type { Mode, Next } from "./mode";
import { BACK, enter, type Stage } from "./stage";

/** Plays the choice that a usual key or an id stands for, or says why not. It asks first about harm or waste. */
export function play(stage: Stage, choice: string): Mode {
  const { game } = stage;
  const entry = game.menu().find(({ id, key }) => choice === id || choice === key);
  const asks = stage.settings.confirm && entry && deservesQuestion(entry, game);
  return asks ? new HarmMode(stage, entry) : playAnyway(stage, choice);
}

function playAnyway(stage: Stage, choice: string): Mode {
  const { game } = stage;
  const refusal = whyRefused(game, () => game.step(game.resolve(choice)));
  return stage.atRest(refusal ?? shutExitText(game.view()));
}

const deservesQuestion = (entry: MenuEntry, game: Playthrough): boolean =>
  hurtsNeedlessly(entry, game) || (throwsSomethingAway(entry) && game.choices().includes(entry.id));

/** Whether it is sure to hurt, and another choice is not. Giving up the level is no such choice. */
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

/** Shows what a choice would waste, or who would hurt Mario and where, and waits for Enter. Any other key is a new choice. */
class HarmMode implements Mode {
  readonly heedsShift = true;

  constructor(
    private readonly stage: Stage,
    private readonly entry: MenuEntry,
  ) {}

  scene(): Scene {
    const { game } = this.stage;
    const { forecast } = this.entry;
    const view = game.view();
    const hurtAt = forecast.harm > 0 ? forecast.preview?.at : undefined;
    const tiles = [hurtAt, culpritOf(forecast, view)].flatMap((tile) => tile ?? []);
    return {
      game,
      log: game.log,
      hidesMessages: true,
      notice: [
        `${plainLabel(this.entry)}?${hurtAt ? ` ${harmText(forecast, view)}` : ""}`,
        "Press Enter to do it anyway, or choose something else.",
      ],
      targets: tiles.map(({ x, y }) => ({ x, y, role: "danger" })),
      footer: [enter("do it anyway"), BACK],
    };
  }

  confirms(key: string): boolean {
    return key === "enter";
  }

  press(key: string, window: Size): Next {
    const { stage, entry } = this;
    return key === "enter" ? playAnyway(stage, entry.id) : stage.atRest().press(key, window);
  }

  click(tile: Point): Next {
    return this.stage.atRest().click?.(tile) ?? this;
  }
}
