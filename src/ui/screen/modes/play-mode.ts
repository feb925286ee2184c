import {
  directionTo,
  samePoint,
  stepsBetween,
  type Point,
  type Size,
} from "../../../engine/geometry";
import { withPrefix } from "../../../playthrough/choices";
import {
  ACTION_KEYS,
  DIRECTION_KEYS,
  DIRECTION_PREFIXES,
  ITEM_PREFIXES,
} from "../../../playthrough/keys";
import {
  fillUp,
  isJumpOffered,
  nameOfTile,
  travelAgain,
} from "../../../playthrough/travel/journeys";
import { withBoundKeys } from "../../wording/lessons";
import { describeTileAndHarm } from "../../wording/descriptions/look";
import { SHORTCUTS } from "../keys/keymap";
import type { Button, Scene } from "../scene";
import { likelyCause, quoteKey } from "../keys/unbound-key";
import { giveAid } from "./aid-mode";
import { AimMode } from "./aim-mode";
import { confirmReset, itemChoices, numberedChoices } from "./choice-mode";
import { CursorMode } from "./cursor-mode";
import { QUIT, type Mode, type NextMode } from "./mode";
import { helpPage, inventoryPage, messagesPage } from "./pages";
import { HOME, type GameContext } from "./game-context";
import { startJourney, startTravel } from "./travel-mode";
import { play } from "./harm-mode";

const PREFIXES: readonly string[] = Object.values(ITEM_PREFIXES);
const AIMED: readonly string[] = Object.values(DIRECTION_PREFIXES);
export const FOOTER = {
  "?": "help",
  x: "look",
  t: "travel",
  o: "hint",
  z: "undo",
  i: "items",
  m: "messages",
  q: "quit",
};

/** Maps the usual key of each command that is not on the turn's menu to what it does. */
const COMMANDS: Readonly<
  Record<string, (context: GameContext, from: Mode, window: Size) => NextMode>
> = {
  q: () => QUIT,
  x: (context) => new CursorMode(context, "look"),
  t: (context) => new CursorMode(context, "travel"),
  [SHORTCUTS.repeat]: (context) => startJourney(context, travelAgain(context.game)),
  [SHORTCUTS["fill-up"]]: (context) => startJourney(context, fillUp(context.game)),
  o: (context) => giveAid(context, "hint"),
  i: inventoryPage,
  m: (context, from) => messagesPage(context, from),
  "?": helpPage,
  z: (context) => giveAid(context, "undo"),
};

/** Waits for the turn's choice. */
export class PlayMode implements Mode {
  readonly distinguishesShift = true;

  constructor(
    protected readonly context: GameContext,
    protected readonly notice: readonly string[],
    protected readonly fadeUntilTurn?: number,
    private readonly pointed?: Point,
  ) {}

  scene(): Scene {
    const { game, keymap } = this.context;
    const { pointed, notice, fadeUntilTurn } = this;
    const footer = Object.entries(FOOTER)
      .map(([key, label]): Button => ({ key: keymap.show(key), label }))
      .toSpliced(-1, 0, HOME);
    const scene = { game, log: game.log, notice, fadeUntilTurn, footer };
    if (!pointed) return scene;
    return {
      ...scene,
      cursor: pointed,
      hidesMessages: true,
      notice: [withBoundKeys(describeTileAndHarm(pointed, game), game, keymap.show)],
    };
  }

  confirms(key: string): boolean {
    const { game, keymap } = this.context;
    return keymap.meaning(key) === SHORTCUTS.repeat && isJumpOffered(game);
  }

  press(pressed: string, window: Size): NextMode {
    const { context } = this;
    const { game, keymap } = context;
    if (pressed === "escape") return context.idleMode();
    if (pressed === "tab") return context.home(this);
    if (pressed.startsWith("wheel")) return this;
    const key = keymap.meaning(pressed);
    if (key === undefined) {
      return context.idleMode(
        `The key ${quoteKey(pressed)} does nothing here.${likelyCause(pressed, keymap)} Press ${keymap.show("?")} for help.`,
      );
    }
    const command = COMMANDS[key];
    if (command) return command(context, this, window);
    if (key === "0" && !game.isOver) return numberedChoices(context);
    if (key === ACTION_KEYS.reset) return confirmReset(context, pressed);
    const hasSequel = withPrefix(key, game.menu()).length > 0;
    if (hasSequel && AIMED.includes(key)) return new AimMode(context, key);
    return hasSequel && PREFIXES.includes(key) ? itemChoices(context, key) : play(context, key);
  }

  /**
   * A click on an enemy in leaping range stomps it, a click beside Mario acts like that direction's
   * key, and any other click travels.
   */
  click(tile: Point): NextMode {
    const { context } = this;
    const { mario } = context.game.view();
    const stomp = context.game
      .menu()
      .find(({ offer }) => offer.type === "leap" && offer.target && samePoint(offer.to, tile));
    if (stomp) return play(context, stomp.id);
    if (stepsBetween(tile, mario) !== 1) return startTravel(context, nameOfTile(tile));
    return play(context, DIRECTION_KEYS[directionTo(mario, tile)]);
  }

  hover(tile: Point | undefined): NextMode {
    const isSame = tile && this.pointed ? samePoint(tile, this.pointed) : tile === this.pointed;
    return isSame ? this : this.pointingAt(tile);
  }

  protected pointingAt(tile: Point | undefined): Mode {
    return new PlayMode(this.context, this.notice, this.fadeUntilTurn, tile);
  }
}
