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
import { describeTileAndHarm } from "../../wording/sights/look";
import { SHORTCUTS } from "../keys/keymap";
import type { Button, Scene } from "../scene";
import { likelyCause, quoteKey } from "../keys/unbound-key";
import { giveAid } from "./aid-mode";
import { AimMode } from "./aim-mode";
import { confirmReset, itemChoices, numberedChoices } from "./choice-mode";
import { CursorMode } from "./cursor-mode";
import { QUIT, type Mode, type Next } from "./mode";
import { helpPage, inventoryPage, messagesPage } from "./pages";
import { HOME, type Stage } from "./stage";
import { setOut, startTravel } from "./travel-mode";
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

/** The commands that are not on the menu, by their usual keys. */
const COMMANDS: Readonly<Record<string, (stage: Stage, from: Mode, window: Size) => Next>> = {
  q: () => QUIT,
  x: (stage) => new CursorMode(stage, "look"),
  t: (stage) => new CursorMode(stage, "travel"),
  [SHORTCUTS.repeat]: (stage) => setOut(stage, travelAgain(stage.game)),
  [SHORTCUTS["fill-up"]]: (stage) => setOut(stage, fillUp(stage.game)),
  o: (stage) => giveAid(stage, "hint"),
  i: inventoryPage,
  m: (stage, from) => messagesPage(stage, from),
  "?": helpPage,
  z: (stage) => giveAid(stage, "undo"),
};

/** Waits for the turn's choice. */
export class PlayMode implements Mode {
  readonly heedsShift = true;

  constructor(
    protected readonly stage: Stage,
    protected readonly notice: readonly string[],
    protected readonly newsAfter?: number,
    private readonly pointed?: Point,
  ) {}

  scene(): Scene {
    const { game, keymap } = this.stage;
    const { pointed, notice, newsAfter } = this;
    const footer = Object.entries(FOOTER)
      .map(([key, label]): Button => ({ key: keymap.show(key), label }))
      .toSpliced(-1, 0, HOME);
    const scene = { game, log: game.log, notice, newsAfter, footer };
    if (!pointed) return scene;
    return {
      ...scene,
      cursor: pointed,
      hidesMessages: true,
      notice: [withBoundKeys(describeTileAndHarm(pointed, game), game, keymap.show)],
    };
  }

  confirms(key: string): boolean {
    const { game, keymap } = this.stage;
    return keymap.meaning(key) === SHORTCUTS.repeat && isJumpOffered(game);
  }

  press(pressed: string, window: Size): Next {
    const { stage } = this;
    const { game, keymap } = stage;
    if (pressed === "escape") return stage.atRest();
    if (pressed === "tab") return stage.home(this);
    if (pressed.startsWith("wheel")) return this;
    const key = keymap.meaning(pressed);
    if (key === undefined) {
      return stage.atRest(
        `The key ${quoteKey(pressed)} does nothing here.${likelyCause(pressed, keymap)} Press ${keymap.show("?")} for help.`,
      );
    }
    const command = COMMANDS[key];
    if (command) return command(stage, this, window);
    if (key === "0" && !game.isOver) return numberedChoices(stage);
    if (key === ACTION_KEYS.reset) return confirmReset(stage, pressed);
    const hasSequel = withPrefix(key, game.menu()).length > 0;
    if (hasSequel && AIMED.includes(key)) return new AimMode(stage, key);
    return hasSequel && PREFIXES.includes(key) ? itemChoices(stage, key) : play(stage, key);
  }

  /** A click beside Mario does what that digit would, one on an enemy in range stomps, and any other travels. */
  click(tile: Point): Next {
    const { stage } = this;
    const { mario } = stage.game.view();
    const stomp = stage.game
      .menu()
      .find(({ offer }) => offer.type === "leap" && offer.target && samePoint(offer.to, tile));
    if (stomp) return play(stage, stomp.id);
    if (stepsBetween(tile, mario) !== 1) return startTravel(stage, nameOfTile(tile));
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
