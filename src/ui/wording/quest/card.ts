import type { BadgeFamily } from "../../../game/effects";
import type { Role } from "../../colour/themes";

/** A line of a card or of a list. A front end may put the picture of the kind `icon` before it. */
export interface CardLine {
  readonly text: string;
  readonly icon?: string | undefined;
  readonly role?: Role | undefined;
}

/** What a card's picture shows. */
export type Emblem =
  BadgeFamily | "badge" | "power-up" | "heart" | "coins" | "shop" | "deal" | "boss";

/** All the words for one option of a pick. It has no layout, so every front end can show it. */
export interface Card {
  readonly title: string;
  /** A few words that class the option, such as "stomp" and "rare". */
  readonly tags: readonly string[];
  /** An option without an emblem, such as "Leave", is a lesser one and needs only a button. */
  readonly emblem?: Emblem | undefined;
  /** The kind whose sprite is a better picture than the emblem. */
  readonly icon?: string | undefined;
  readonly price?: number | undefined;
  readonly lines: readonly CardLine[];
  /** What is told while the option is highlighted, such as the rules of its enemies. */
  readonly details: readonly CardLine[];
}
