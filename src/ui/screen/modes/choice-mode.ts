import { otherActions, withPrefix } from "../../../playthrough/choices";
import { ACTION_KEYS } from "../../../playthrough/keys";
import { fullLabel, labelOf } from "../../wording/labels";
import { count, percent } from "../../wording/names";
import { whyRefused } from "../../wording/refusals";
import { faceOf } from "../keymap";
import type { Button, Scene } from "../scene";
import { likelyCause, quoteKey } from "../unbound-key";
import type { Mode, Next } from "./mode";
import { BACK, type Stage } from "./stage";

interface Option extends Button {
  choose(): Next;
}

const PAGE = 9;

/** Plays the choice that a usual key or an id stands for, or says why not. */
export function play(stage: Stage, choice: string): Mode {
  const { game } = stage;
  return stage.atRest(whyRefused(game, () => game.step(game.resolve(choice))));
}

/** Waits for a second key. A wrong one only backs out, and is never a command of its own. */
class ChoiceMode implements Mode {
  constructor(
    private readonly stage: Stage,
    private readonly question: readonly string[],
    private readonly options: readonly Option[],
    private readonly onEnter?: Option,
  ) {}

  scene(): Scene {
    const { game } = this.stage;
    const footer = [
      ...(this.onEnter ? [{ key: "Enter", label: "choose it", presses: ["enter"] }] : []),
      BACK,
    ];
    return {
      game,
      log: game.log,
      hidesMessages: true,
      notice: this.question,
      choices: this.options,
      footer,
    };
  }

  confirms(): boolean {
    return true;
  }

  press(pressed: string): Next {
    const { keymap } = this.stage;
    const key = faceOf(pressed.replace("pad-", ""));
    const offered = (wanted: string): Option | undefined =>
      this.options.find((option) => option.key === wanted);
    const option =
      key === "enter" ? this.onEnter : (offered(key) ?? offered(keymap.letter(pressed)));
    if (option) return option.choose();
    return this.stage.atRest(
      key === "escape"
        ? undefined
        : `${quoteKey(key)} was not a choice, so nothing was done.${likelyCause(pressed)}`,
    );
  }
}

export function itemChoices(stage: Stage, prefix: string): Mode {
  const options = withPrefix(prefix, stage.game.menu()).map((entry) => ({
    key: entry.key.slice(1),
    label: fullLabel(entry),
    choose: () => play(stage, entry.id),
  }));
  return new ChoiceMode(
    stage,
    ["Which one?"],
    options,
    options.length === 1 ? options[0] : undefined,
  );
}

/** Nine at a time, so that one digit is always enough. A further 0 turns the page. */
export function numberedChoices(stage: Stage, first = 0): Mode {
  const others = otherActions(stage.game.menu());
  if (others.length === 0) return stage.atRest("There is no other action this turn.");
  const options: Option[] = others.slice(first, first + PAGE).map((entry, index) => ({
    key: String(index + 1),
    label: labelOf(entry.offer).deed,
    choose: () =>
      entry.key === ACTION_KEYS.reset
        ? confirmReset(stage, String(index + 1))
        : play(stage, entry.id),
  }));
  const next = first + PAGE < others.length ? first + PAGE : 0;
  if (others.length > PAGE)
    options.push({ key: "0", label: "More", choose: () => numberedChoices(stage, next) });
  return new ChoiceMode(stage, ["Which action?"], options);
}

/** The key that asked for it, pressed once more, does it. */
export function confirmReset(stage: Stage, key: string): Mode {
  const offer = stage.game.menu().find(({ id }) => id === "reset")?.offer;
  const choose = (): Mode => play(stage, ACTION_KEYS.reset);
  if (offer?.type !== "reset" && offer?.type !== "restart") return choose();
  const resetsLeft = offer.usesLeft;
  const question =
    (offer.type === "restart"
      ? "A reset puts the level and Mario back as they began. "
      : `A reset heals Mario and ends his statuses. It clears Goombas, Koopas, loose coins and ` +
        `${percent(offer.treeChance)} of the trees, but heals Bowser and brings the plants back. `) +
    (resetsLeft === 1 ? "You have only one." : `You have ${count(resetsLeft, "reset")}.`);
  return new ChoiceMode(
    stage,
    [question],
    [{ key: faceOf(key), label: "again to reset the world", choose }],
  );
}
