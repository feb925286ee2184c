import type { Point, Size } from "../../engine/geometry";
import type { EventLog } from "../../playthrough/event-log";
import type { Playthrough } from "../../playthrough/playthrough";
import type { Role } from "../colour/themes";
import type { Canvas } from "./layout/canvas";
import type { Frame } from "./motion/frame";

export interface Button {
  readonly key: string;
  readonly label: string;
  /** What a click on it presses, if that is not just `key`. */
  readonly presses?: readonly string[];
  readonly isRisky?: boolean | undefined;
}

export interface Page {
  readonly title: string;
  readonly lines: readonly string[];
  readonly top: number;
}

/** A screen that draws itself, on all but the footer. */
export interface Cover {
  draw(canvas: Canvas, body: Size): void;
}

/** A screen with no game behind it. */
export interface BareScene {
  readonly page?: Page;
  readonly cover: Cover;
  readonly footer: readonly Button[];
}

/** A tile that a choice is about, lit up, and with its key if it has one. */
export interface Target extends Point {
  readonly role: Role;
  readonly key?: string;
}

/** All that one screen shows. Modes describe it, and `layOut` draws it. */
export interface Scene {
  readonly game: Playthrough;
  readonly log: EventLog;
  /** Turns after this one are news, and are not faded. */
  readonly newsAfter?: number | undefined;
  /** Said under the messages, or with `hidesMessages` in their place. */
  readonly notice?: readonly string[] | undefined;
  readonly hidesMessages?: boolean;
  readonly choices?: readonly Button[];
  readonly footer: readonly Button[];
  readonly cursor?: Point;
  /** Whether the map scrolls to keep the cursor in view. */
  readonly followsCursor?: boolean;
  readonly targets?: readonly Target[];
  /** The prefix of the choices that are being aimed. The menu shows those alone. */
  readonly aimed?: string;
  readonly frame?: Frame | undefined;
  /** Covers all but the footer. */
  readonly page?: Page;
  readonly cover?: Cover | undefined;
}
