import { otherActions, withPrefix } from "../../../playthrough/choices";
import { ACTION_KEYS } from "../../../playthrough/keys";
import type { MenuEntry } from "../../../playthrough/playthrough";
import { fullLabel, labelOf, NO_OTHER_ACTION, plainLabel } from "../../wording/choices/labels";
import { count, percent, starring } from "../../wording/names";
import { faceOf } from "../keys/keymap";
import type { Button, Scene, Target } from "../scene";
import { likelyCause, quoteKey } from "../keys/unbound-key";
import { targetOf } from "./aim-mode";
import type { Mode, Next } from "./mode";
import { BACK, enter, type Stage } from "./stage";
import { play } from "./harm-mode";

interface Option extends Button {
  readonly targets?: readonly Target[];
  choose(): Next;
}

const PAGE = 9;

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
    const footer = [...(this.onEnter ? [enter("choose it")] : []), BACK];
    return {
      game,
      log: game.log,
      hidesMessages: true,
      notice: this.question,
      choices: this.options,
      targets: this.options.flatMap(({ targets = [] }) => targets),
      footer,
    };
  }

  confirms(): boolean {
    return true;
  }

  press(pressed: string): Next {
    const { keymap } = this.stage;
    if (pressed === "tab") return this.stage.home(this.stage.atRest());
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

/** Where it is known what will come of a choice, that is part of its label. */
function listed(entry: MenuEntry): Omit<Button, "key"> {
  const { preview, source } = entry.forecast;
  if (!preview || entry.key === ACTION_KEYS.reset) return { label: labelOf(entry.offer).action };
  const harm = source ? ` (hurt by ${source.name})` : "";
  return { label: plainLabel(entry) + harm, isRisky: source !== undefined };
}

/** Nine at a time, so that one digit is always enough. A further 0 turns the page. */
export function numberedChoices(stage: Stage, first = 0): Mode {
  const others = otherActions(stage.game.menu());
  if (others.length === 0) return stage.atRest(NO_OTHER_ACTION);
  const options: Option[] = others.slice(first, first + PAGE).map((entry, index) => ({
    key: String(index + 1),
    ...listed(entry),
    targets: targetOf(entry, String(index + 1)),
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
  const label = `again to reset the ${offer.type === "restart" ? "level" : "world"}`;
  return new ChoiceMode(
    stage,
    [starring(question, stage.game.content)],
    [{ key: faceOf(key), label, choose }],
  );
}
