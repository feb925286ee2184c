import type { Point, Size } from "../../engine/geometry";
import type { EventLog } from "../../playthrough/event-log";
import type { Playthrough } from "../../playthrough/playthrough";
import type { Preview } from "../../playthrough/preview";
import type { Visible } from "../../playthrough/tile-view";
import type { Role } from "../colour/themes";
import type { Canvas } from "./layout/canvas";
import type { AnimationFrame } from "./motion/frame";

export interface Button {
  readonly key: string;
  readonly label: string;
  /** The keys that a click on the button presses, if they are not just `key`. */
  readonly presses?: readonly string[];
  readonly isRisky?: boolean | undefined;
  readonly corners?: boolean | undefined;
}

export interface Page {
  readonly title: string;
  readonly lines: readonly string[];
  readonly top: number;
  /** This stays under the title while the lines scroll. */
  readonly picture?: (Cover & { readonly height: number }) | undefined;
}

/**
 * A view that draws itself in place of the map, the panel and the menu. Only the footer remains.
 */
export interface Cover {
  draw(canvas: Canvas, body: Size): void;
}

/** A scene that shows no game, such as the home menu. */
export interface MenuScene {
  readonly page?: Page;
  readonly cover: Cover;
  readonly footer: readonly Button[];
}

/** A highlighted tile that a choice would affect. It shows the choice's key if there is one. */
export interface Target extends Point {
  readonly role: Role;
  readonly key?: string;
  /** The choice would corner Mario here, or a badge would block a blow, or the occupant would fall. */
  readonly overlay?: "corners" | "blocked" | "falls";
  /** What to draw on the tile, in place of what the board has there. */
  readonly occupant?: Visible;
}

/** Everything that one screen shows. A mode describes it, and `layOut` draws it. */
export interface Scene {
  readonly game: Playthrough;
  readonly log: EventLog;
  /** The messages of turns after this one are new, and are not faded. */
  readonly fadeUntilTurn?: number | undefined;
  /** These lines appear under the messages, or in their place with `hidesMessages`. */
  readonly notice?: readonly string[] | undefined;
  /** What a first quest teaches at this moment. */
  readonly tips?: readonly string[] | undefined;
  /** The player is choosing at a pick, and has highlighted the option with this key, if any. */
  readonly picking?: { readonly key: string | undefined };
  /** Whether a banner under the map says how the room has ended. */
  readonly showsVerdict?: boolean;
  readonly hidesMessages?: boolean;
  /** A mode in which no turn can be chosen may leave the turn's menu out. */
  readonly hidesMenu?: boolean;
  /** The layout sets this for the menu, which has no rows to spare under a room. */
  readonly isInRoom?: boolean;
  readonly choices?: readonly Button[];
  readonly footer: readonly Button[];
  readonly cursor?: Point;
  /** Whether the map scrolls to keep the cursor in view. */
  readonly followsCursor?: boolean;
  readonly targets?: readonly Target[];
  /** The key prefix of the leaps or throws that are being aimed. The menu then shows only those. */
  readonly aimed?: string;
  /** Whether the menu and the map mark the choices that corner Mario. */
  readonly warnsOfCorners?: boolean;
  /** Whether the menu names the key of the preview. */
  readonly offersPreview?: boolean;
  /** The map and the panel show this choice as if it had been played. */
  readonly preview?: Preview | undefined;
  /** What a preview says of the tile under the pointer, if it has room. */
  readonly pointedText?: string | undefined;
  readonly frame?: AnimationFrame | undefined;
  /** A page of text, which covers everything but the footer. */
  readonly page?: Page;
  readonly cover?: Cover | undefined;
}
