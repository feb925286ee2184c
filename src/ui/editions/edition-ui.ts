import type { Actor, Frame, Mario } from "../../api";
import type { Size } from "../../engine/geometry";
import type { Content } from "../../game/content/content";
import type { WorldPlan } from "../../game/content/plan";
import type { Numbers } from "../../game/content/rules";
import type { GameEvent } from "../../game/events";
import type { ActorView } from "../../playthrough/actor-view";
import type { MenuEntry, Playthrough } from "../../playthrough/playthrough";
import type { Visible } from "../../playthrough/tile-view";
import type { View } from "../../playthrough/view";
import type { MapStyles } from "../colour/map-styles";
import type { Keymap } from "../screen/keys/keymap";
import type { MapGlyphs } from "../screen/layout/map/map-glyphs";
import type { Tiles } from "../screen/layout/map/tiles";
import type { ChoiceMenu } from "../screen/layout/menu/turn-menu";
import type { PanelParts } from "../screen/layout/panel-lines";
import type { Destination } from "../screen/modes/destinations";
import type { Scene } from "../screen/scene";
import type { EventContext, FoldEvents } from "../wording/events/formatter";

/** Everything in which the front ends differ between editions. Each edition has one file of these. */
export interface EditionUi {
  readonly screen: ScreenParts;
  readonly lines: LineParts;
  readonly help: HelpParts;
  readonly wording: WordingParts;
  readonly json: JsonParts;
}

/** The parts of the full screen. */
interface ScreenParts {
  /** Whether the tile set "emoji" applies. An emoji needs tiles that are two columns wide. */
  readonly hasEmoji: boolean;
  /** Whether the tile set "auto" means pictures, on a terminal that draws them. */
  readonly prefersPictures: boolean;
  /** Whether a small world is laid out as a room, with large tiles. */
  readonly hasRooms: boolean;
  tiles(scene: Scene, mapStyles: MapStyles, glyphs: MapGlyphs): Tiles;
  panel(game: Playthrough, size: Size, glyphs: MapGlyphs, keymap: Keymap): PanelParts;
  /** Lets the log tell several like events in one sentence. */
  readonly foldEvents?: FoldEvents;
  /** The menu may use `spareRows` to give its other actions a row each. */
  menu(scene: Scene, keymap: Keymap, width: number, spareRows: number): ChoiceMenu;
  /** The notice that greets a new game. */
  welcome(heroGlyph: string, keymap: Keymap): string;
  /** The places that travel offers by a letter. */
  destinations(view: View, keymap: Keymap): Destination[];
}

/** The parts of plain mode and screen-reader mode. */
interface LineParts {
  /** What the opening says of the controls, beyond the menu. */
  readonly tips: readonly string[];
  /** The travel commands that the screen reader's opening suggests. */
  readonly travelCommands: string;
  /** What follows the world's name in the screen reader's opening. */
  titleFacts(game: Playthrough): string[];
  /** What follows the turn and the place in plain mode's heading. */
  headingFacts(game: Playthrough): string[];
  /** Plain mode's menu on a terminal, where it shares the window with the map. */
  terminalMenu(menu: readonly MenuEntry[], width: number): string[];
}

export type HelpMode = "prompt" | "screen";

interface HelpParts {
  /** The keys of the edition's actions. `{r}` marks a key that the settings may have moved. */
  keys(content: Content, mode: HelpMode): string[];
  /** The lines that follow the keys. */
  readonly rules: readonly string[];
  /** Explains the signs on the full screen's map. */
  signs(glyphs: MapGlyphs): string[];
  /** Lists the world's kinds, in groups of lines. */
  kinds(game: Playthrough, width: number, glyphOf: (thing: Visible) => string): string[][];
}

interface WordingParts {
  /** The unit of Mario's health, as it follows "2/3". */
  readonly healthUnit: string;
  /** Whether a game's result says how many hearts it cost. */
  readonly tellsHeartsLost: boolean;
  /** Gives an amount of health: "20 HP", "1 heart". */
  health(amount: number): string;
  /** Ends the sentence of a blow: " for 20 damage". */
  damage(amount: number): string;
  /** Begins the sentence of a hit: "Goomba kicks Mario". */
  attack(event: Extract<GameEvent, { type: "attacked" }>, context: EventContext): string;
  /** What the status line says after Mario's health and coins. */
  abilities(view: View): string[];
  /** What the inventory says after his coins. */
  strength(view: View): string[];
  /** What a world's file teaches, to be shown as its game begins. */
  lesson(plan: WorldPlan): string[];
  /** A kind's numbers for the guide, unless its description holds them already. */
  numbers(numbers: Numbers): string;
  /** Names that `travel` takes, as examples. */
  readonly travelNames: string;
  /** Whether the command that plays this world again needs the seed. */
  needsSeed(view: View): boolean;
}

/** The fields that the edition adds to a frame. */
interface JsonParts {
  mario?(view: View): Pick<Mario, "badges" | "leapIn" | "throwsLeft" | "charges">;
  actor?(actor: ActorView): Pick<Actor, "intent" | "timer" | "heading" | "next" | "stompable">;
  marked?(view: View): NonNullable<Frame["marked"]>;
}
