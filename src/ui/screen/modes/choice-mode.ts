import { otherActions, withPrefix } from "../../../playthrough/choices";
import { warnedMenu } from "../../../playthrough/corners";
import { ACTION_KEYS } from "../../../playthrough/keys";
import type { MenuEntry } from "../../../playthrough/playthrough";
import { fullLabel, labelOf, NO_OTHER_ACTION, plainLabel } from "../../wording/choices/labels";
import { count, percent, withHeroName } from "../../wording/names";
import { keyLabel } from "../keys/keymap";
import type { Button, Scene, Target } from "../scene";
import { likelyCause, quoteKey } from "../keys/unbound-key";
import { BACK, enterButton } from "./buttons";
import type { Mode, NextMode } from "./mode";
import type { GameContext } from "./game-context";
import { previewChoice, targetOf } from "./pointing";
import { play } from "./harm-mode";

interface Option extends Button {
  readonly targets?: readonly Target[];
  /** The id of the choice that pointing at the option previews. */
  readonly id?: string;
  choose(): NextMode;
}

const PAGE = 9;

/** Waits for a second key. A wrong one only backs out, and is never a command of its own. */
class ChoiceMode implements Mode {
  constructor(
    private readonly context: GameContext,
    private readonly question: readonly string[],
    private readonly options: readonly Option[],
    private readonly onEnter?: Option,
    private readonly pointed?: Option,
  ) {}

  scene(): Scene {
    const { game } = this.context;
    const preview = previewChoice(this.context, this.pointed?.id);
    const footer = [...(this.onEnter ? [enterButton("choose it")] : []), BACK];
    return {
      game,
      log: game.log,
      hidesMessages: true,
      warnsOfCorners: this.context.settings.corners,
      notice: preview ? ["PREVIEW. Enter plays it."] : this.question,
      preview,
      choices: this.options,
      targets: this.options.flatMap(({ targets = [] }) => targets),
      footer,
    };
  }

  confirms(): boolean {
    return true;
  }

  press(pressed: string): NextMode {
    const { keymap } = this.context;
    if (pressed === "tab") return this.context.home(this.context.idleMode());
    const key = keyLabel(pressed.replace("pad-", ""));
    const offered = (wanted: string): Option | undefined =>
      this.options.find((option) => option.key === wanted);
    const option =
      key === "enter"
        ? (this.pointed ?? this.onEnter)
        : (offered(key) ?? offered(keymap.letter(pressed)));
    if (option) return option.choose();
    return this.context.idleMode(
      key === "escape"
        ? undefined
        : `${quoteKey(key)} was not a choice, so nothing was done.${likelyCause(pressed)}`,
    );
  }

  hover(): NextMode {
    return this.pointingAt(undefined);
  }

  hoverButton([key]: readonly string[]): NextMode {
    const option = this.options.find((offered) => offered.key === key);
    return this.pointingAt(previewChoice(this.context, option?.id) && option);
  }

  private pointingAt(option: Option | undefined): Mode {
    return new ChoiceMode(this.context, this.question, this.options, this.onEnter, option);
  }
}

export function itemChoices(context: GameContext, prefix: string): Mode {
  const options = withPrefix(prefix, warnedMenu(context.game, context.settings.corners)).map(
    (entry) => ({
      key: entry.key.slice(1),
      label: fullLabel(entry),
      id: entry.id,
      choose: () => play(context, entry.id),
    }),
  );
  return new ChoiceMode(
    context,
    ["Which one?"],
    options,
    options.length === 1 ? options[0] : undefined,
  );
}

/** Labels an entry of the list, and adds its outcome if the forecast is exact. */
function listed(entry: MenuEntry): Omit<Button, "key"> {
  const { preview, source } = entry.forecast;
  if (!preview || entry.key === ACTION_KEYS.reset) return { label: labelOf(entry.offer).action };
  if (entry.corners) return { label: `${plainLabel(entry)} (cornered)`, corners: true };
  const harm = source ? ` (hurt by ${source.name})` : "";
  return { label: plainLabel(entry) + harm, isRisky: source !== undefined };
}

/** Lists the turn's other actions nine at a time, so that one digit is enough. 0 turns the page. */
export function numberedChoices(context: GameContext, first = 0): Mode {
  const others = otherActions(warnedMenu(context.game, context.settings.corners));
  if (others.length === 0) return context.idleMode(NO_OTHER_ACTION);
  const options: Option[] = others.slice(first, first + PAGE).map((entry, index) => ({
    key: String(index + 1),
    ...listed(entry),
    id: entry.id,
    targets: targetOf(entry, String(index + 1)),
    choose: () =>
      entry.key === ACTION_KEYS.reset
        ? confirmReset(context, String(index + 1))
        : play(context, entry.id),
  }));
  const next = first + PAGE < others.length ? first + PAGE : 0;
  if (others.length > PAGE)
    options.push({ key: "0", label: "More", choose: () => numberedChoices(context, next) });
  return new ChoiceMode(context, ["Which action?"], options);
}

/** Asks before a reset. The player confirms by pressing the same key again. */
export function confirmReset(context: GameContext, key: string): Mode {
  const offer = context.game.menu().find(({ id }) => id === "reset")?.offer;
  const choose = (): Mode => play(context, ACTION_KEYS.reset);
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
    context,
    [withHeroName(question, context.game.content)],
    [{ key: keyLabel(key), label, choose }],
  );
}
