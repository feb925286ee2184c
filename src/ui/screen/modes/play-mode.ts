import { directionTo, stepsBetween, type Point, type Size } from "../../../engine/geometry";
import { withPrefix } from "../../../playthrough/choices";
import { ACTION_KEYS, DIRECTION_KEYS, ITEM_PREFIXES } from "../../../playthrough/keys";
import type { Preview } from "../../../playthrough/preview";
import {
  fillUp,
  isJumpOffered,
  nameOfTile,
  travelAgain,
} from "../../../playthrough/travel/journeys";
import { withBoundKeys } from "../../wording/lessons";
import { describeTile, describeTileAndHarm } from "../../wording/descriptions/look";
import { SHORTCUTS } from "../keys/keymap";
import type { Scene } from "../scene";
import { unboundText } from "../keys/unbound-key";
import { giveAid, redo } from "./aid-mode";
import { AimMode } from "./aim-mode";
import { commandButton, HOME } from "./buttons";
import { confirmReset, itemChoices, numberedChoices } from "./choice-mode";
import { CursorMode } from "./cursor-mode";
import { QUIT, type Mode, type NextMode } from "./mode";
import { helpPage, inventoryPage, messagesPage } from "./pages";
import type { GameContext } from "./game-context";
import { startJourney, startTravel } from "./travel-mode";
import { play } from "./harm-mode";
import { choiceAt, choiceUnderButton, previewChoice } from "./pointing";
import { AIMED, openPreview, playPreviewed } from "./preview-mode";
import { isUnknownKey } from "../../wording/choices/refusals";

const PREFIXES: readonly string[] = Object.values(ITEM_PREFIXES);
const USUAL_FOOTER = ["?", "x", "t", "o", "z", "i", "m", "q"] as const;
/** A room is too small for travel to matter, and the build says more than the items do. */
const QUEST_FOOTER = ["?", "x", SHORTCUTS.build, "o", "z", "m", "q"] as const;

/** Maps the usual key of each command that is not on the turn's menu to what it does. */
const COMMANDS: Readonly<
  Record<string, (context: GameContext, from: Mode, window: Size) => NextMode>
> = {
  q: () => QUIT,
  x: (context) => new CursorMode(context, "look"),
  t: (context) => new CursorMode(context, "travel"),
  [SHORTCUTS.repeat]: (context) => startJourney(context, travelAgain(context.game)),
  [SHORTCUTS["fill-up"]]: (context) => startJourney(context, fillUp(context.game)),
  [SHORTCUTS.preview]: (context) => openPreview(context),
  o: (context) => giveAid(context, "hint"),
  i: inventoryPage,
  m: (context, from) => messagesPage(context, from),
  "?": helpPage,
  z: (context) => giveAid(context, "undo"),
  [SHORTCUTS.redo]: redo,
};

/** What the mouse rests on: a tile, the id of a choice, or both. */
export interface Pointer {
  readonly tile?: Point | undefined;
  readonly choice?: string | undefined;
}

/** Waits for the turn's choice. */
export class PlayMode implements Mode {
  readonly distinguishesShift = true;

  constructor(
    protected readonly context: GameContext,
    protected readonly notice: readonly string[],
    protected readonly fadeUntilTurn?: number,
    private readonly pointer: Pointer = {},
  ) {}

  get hasBackgroundWork(): boolean {
    return this.context.idleTask?.isDone === false;
  }

  doBackgroundWork(): NextMode {
    this.context.idleTask?.advance(1);
    return this;
  }

  scene(): Scene {
    const { game, keymap, settings } = this.context;
    const {
      pointer: { tile },
      notice,
      fadeUntilTurn,
      preview,
    } = this;
    const footer = (game.plan.level?.quest ? QUEST_FOOTER : USUAL_FOOTER)
      .map((key) => commandButton(keymap, key))
      .toSpliced(-1, 0, HOME);
    const aids = { warnsOfCorners: settings.corners, offersPreview: true, preview };
    const tips = this.context.tips();
    // The panel names the room that Mario has come to, so the tips can have that row.
    const hidesMessages = tips.length > 0 && game.hasEnteredLevel;
    const scene = {
      game,
      log: game.log,
      tips,
      hidesMessages,
      notice,
      fadeUntilTurn,
      footer,
      ...aids,
    };
    if (!tile) return scene;
    const sight = withBoundKeys(
      describeTileAndHarm(tile, game, settings.corners),
      game,
      keymap.show,
    );
    if (!preview) return { ...scene, cursor: tile, hidesMessages: true, tips: [], notice: [sight] };
    const view = game.view();
    const spot = view.tileAt(tile);
    return spot.top.appearance.isPlain
      ? scene
      : { ...scene, pointedText: describeTile(spot, view).join(" ") };
  }

  confirms(key: string): boolean {
    const { game, keymap } = this.context;
    if (key === "enter") return this.preview !== undefined;
    return keymap.meaning(key) === SHORTCUTS.repeat && isJumpOffered(game);
  }

  press(pressed: string, window: Size): NextMode {
    const { context } = this;
    const { game, keymap } = context;
    if (pressed === "escape") return context.idleMode();
    const previewed = pressed === "enter" ? this.preview?.entry : undefined;
    if (previewed) return playPreviewed(context, previewed);
    if (pressed === "tab") return context.home(this);
    const key = keymap.meaning(pressed);
    if (key === undefined) return context.idleMode(unboundText(pressed, keymap));
    const command = COMMANDS[key];
    if (command) return command(context, this, window);
    if (key === "0" && !game.isOver) return numberedChoices(context);
    if (key === ACTION_KEYS.reset) return confirmReset(context, pressed);
    if (isUnknownKey(key, game)) return context.idleMode(unboundText(pressed, keymap));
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
    const entry = choiceAt(tile, context.game);
    if (entry) return play(context, entry.id);
    if (stepsBetween(tile, mario) !== 1) return startTravel(context, nameOfTile(tile));
    return play(context, DIRECTION_KEYS[directionTo(mario, tile)]);
  }

  hover(tile: Point | undefined): NextMode {
    return this.pointingAt({ tile, choice: tile && choiceAt(tile, this.context.game)?.id });
  }

  hoverButton(presses: readonly string[]): NextMode {
    return this.pointingAt({ choice: choiceUnderButton(presses, this.context)?.id });
  }

  protected get preview(): Preview | undefined {
    return previewChoice(this.context, this.pointer.choice);
  }

  protected pointingAt(pointer: Pointer): Mode {
    return new PlayMode(this.context, this.notice, this.fadeUntilTurn, pointer);
  }
}
