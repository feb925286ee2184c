import type { Content } from "../../game/content/content";
import { isItemKind } from "../../game/content/kind";
import { PICK_KINDS } from "../../game/picks";
import { OUTCOMES } from "../../game/world/game-result";
import { refuse } from "../../support/input-error";
import { quote, unknown } from "../../support/user-text";
import { isId, isKey } from "../ids";
import type { Playthrough } from "../playthrough";
import { refusalOf } from "../refusal";
import type { View } from "../view";

/** Tells the last turn in sentences. The wording layer provides it. */
export type Narrator = (game: Playthrough) => readonly string[];

/** The names that a script may use, which are known only once its world has been read. */
export interface Vocabulary {
  readonly content: Content;
  readonly eventTypes: readonly string[];
}

/** Something that a script can expect. */
export interface Subject {
  /** A number may follow a comparison. Free text keeps its case, and takes no comment. */
  readonly form: "number" | "word" | "free text";
  /** Gives a written value its usual form, or refuses it. */
  read?(value: string): string;
  /** Refuses a name that the world does not have, so that a typo cannot pass under `not`. */
  check?(wanted: string, vocabulary: Vocabulary): void;
  /** Gives the actual values. An expectation holds if one of them fits. */
  find(game: Playthrough, wanted: string, narrate: Narrator): readonly string[];
  /** By default a value fits if it equals the wanted one, in any case. */
  fits?(found: string, wanted: string): boolean;
}

function number(of: (view: View) => number | undefined): Subject {
  return {
    form: "number",
    find(game) {
      const value = of(game.view());
      return value === undefined ? [] : [String(value)];
    },
  };
}

function oneOf(what: string, word: string, known: readonly string[]): string {
  return known.includes(word) ? word : refuse(unknown(what, word, known));
}

function readTile(value: string): string {
  const [, x, y] = /^(\d+)\s*,\s*(\d+)$/.exec(value) ?? [];
  if (x === undefined) refuse(`expect at needs a tile such as 4,2, not ${quote(value)}`);
  return `${Number(x)},${Number(y)}`;
}

function isPlayable(game: Playthrough, choice: string): boolean {
  return !refusalOf(() => game.resolve(choice)) && game.choices().includes(game.resolve(choice));
}

export const SUBJECTS = {
  outcome: {
    form: "word",
    read: (value) => oneOf("outcome", value, OUTCOMES),
    find: (game) => [game.view().outcome],
  },
  turn: number(({ turn }) => turn),
  hp: number(({ mario }) => mario.hp),
  coins: number(({ coins }) => coins),
  level: number(({ level }) => level?.number),
  charges: number(({ charges }) => charges?.now),
  offer: {
    form: "word",
    read: (value) => oneOf("offer", value, PICK_KINDS),
    find: ({ plan: { pick } }) => (pick ? [pick.kind] : []),
  },
  zone: { form: "free text", find: (game) => [game.view().zone] },
  at: {
    form: "word",
    read: readTile,
    find: (game) => [`${game.view().mario.x},${game.view().mario.y}`],
  },
  has: {
    form: "word",
    check(item, { content }) {
      const items = content.kinds.filter(isItemKind).map(({ id }) => id);
      oneOf("item", item, items);
    },
    find: (game) => game.view().inventory.map(({ kind }) => kind),
  },
  badge: {
    form: "word",
    read: (value) => value.replace(/[- ]badge$/, ""),
    check(badge, { content }) {
      const badges = content.effects.filter(({ slot }) => slot === "badge").map(({ name }) => name);
      if (badges.length === 0) refuse(`the ${content.edition.name} rules have no badges`);
      oneOf("badge", badge, badges);
    },
    find: (game) => game.view().mario.badges.map(({ name }) => name),
  },
  event: {
    form: "word",
    check: (type, { eventTypes }) => void oneOf("event", type, eventTypes),
    find: ({ events }) => [...new Set(events.map(({ type }) => type))],
  },
  refused: {
    form: "word",
    check(choice, { content }) {
      if (!isKey(choice) && !isId(choice, content))
        refuse(`${quote(choice)} is no key or id of this world; an id looks like move:w`);
    },
    find: (game, choice) => [isPlayable(game, choice) ? "it on offer" : "it refused"],
    fits: (found) => found === "it refused",
  },
  text: {
    form: "free text",
    find: (game, _wanted, narrate) => narrate(game),
    fits: (message, words) => message.includes(words),
  },
} satisfies Record<string, Subject>;

export type SubjectName = keyof typeof SUBJECTS;
