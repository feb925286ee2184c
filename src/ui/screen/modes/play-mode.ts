import { directionTo, samePoint, stepsBetween, type Point } from "../../../engine/geometry";
import { withPrefix } from "../../../playthrough/choices";
import { ACTION_KEYS, DIRECTION_KEYS, ITEM_PREFIXES } from "../../../playthrough/keys";
import { hintFor } from "../../wording/advice";
import { glyphHelp, keyHelp } from "../../wording/help";
import { historyText } from "../../wording/history";
import { describeTile } from "../../wording/look";
import { whyRefused } from "../../wording/refusals";
import { inventoryText } from "../../wording/state";
import type { Scene } from "../scene";
import { likelyCause, quoteKey } from "../unbound-key";
import { confirmReset, itemChoices, numberedChoices, play } from "./choice-mode";
import { CursorMode } from "./cursor-mode";
import { QUIT, type Mode, type Next } from "./mode";
import { PageMode } from "./page-mode";
import type { Stage } from "./stage";
import { startTravel } from "./travel-mode";

const PREFIXES: readonly string[] = Object.values(ITEM_PREFIXES);
export const FOOTER = {
  "?": "help",
  x: "look",
  t: "travel",
  o: "hint",
  z: "undo",
  i: "inventory",
  m: "messages",
  q: "quit",
};

/** The commands that take no turn, by their usual keys. */
const COMMANDS: Readonly<Record<string, (stage: Stage, from: Mode) => Next>> = {
  q: () => QUIT,
  x: (stage) => new CursorMode(stage, "look"),
  t: (stage) => new CursorMode(stage, "travel"),
  o: (stage) => {
    stage.game.countHint();
    return stage.atRest(hintFor(stage.game, stage.keymap.show).text);
  },
  i: ({ game }, from) => new PageMode(from, "Inventory", inventoryText(game.view())),
  m: ({ game }, from) => new PageMode(from, "Messages", historyText(game), Infinity),
  "?": ({ game, keymap }, from) =>
    new PageMode(from, "Help", [
      ...keyHelp(game.content, "screen", keymap.show),
      "",
      ...glyphHelp(game.content),
    ]),
  z: (stage) => {
    const refusal = whyRefused(stage.game, () => stage.game.undo());
    return stage.atRest(refusal ?? `Undone: back to turn ${stage.game.view().turn}.`, Infinity);
  },
};

/** Waits for the turn's choice. */
export class PlayMode implements Mode {
  constructor(
    protected readonly stage: Stage,
    protected readonly notice: readonly string[],
    protected readonly newsAfter?: number,
    private readonly pointed?: Point,
  ) {}

  scene(): Scene {
    const { game, keymap } = this.stage;
    const { pointed, notice, newsAfter } = this;
    const footer = Object.entries(FOOTER).map(([key, label]) => ({ key: keymap.show(key), label }));
    const scene = { game, log: game.log, notice, newsAfter, footer };
    if (!pointed) return scene;
    const view = game.view();
    return {
      ...scene,
      cursor: pointed,
      hidesMessages: true,
      notice: [describeTile(view.tileAt(pointed), view).join(" ")],
    };
  }

  press(pressed: string): Next {
    const { stage } = this;
    const { game, keymap } = stage;
    if (pressed === "escape") return stage.atRest();
    if (pressed.startsWith("wheel")) return this;
    const key = keymap.meaning(pressed);
    if (key === undefined) {
      return stage.atRest(
        `The key ${quoteKey(pressed)} does nothing here.${likelyCause(pressed, keymap)} Press ${keymap.show("?")} for help.`,
      );
    }
    const command = COMMANDS[key];
    if (command) return command(stage, this);
    if (key === "0" && !game.isOver) return numberedChoices(stage);
    if (key === ACTION_KEYS.reset) return confirmReset(stage, pressed);
    return PREFIXES.includes(key) && withPrefix(key, game.menu()).length > 0
      ? itemChoices(stage, key)
      : play(stage, key);
  }

  /** A click beside Mario does what that digit would, and one further off travels. */
  click(tile: Point): Next {
    const { stage } = this;
    const { mario } = stage.game.view();
    if (stepsBetween(tile, mario) !== 1) return startTravel(stage, () => [tile]);
    return play(stage, DIRECTION_KEYS[directionTo(mario, tile)]);
  }

  hover(tile: Point | undefined): Next {
    const isSame = tile && this.pointed ? samePoint(tile, this.pointed) : tile === this.pointed;
    return isSame ? this : this.pointingAt(tile);
  }

  protected pointingAt(tile: Point | undefined): Mode {
    return new PlayMode(this.stage, this.notice, this.newsAfter, tile);
  }
}
