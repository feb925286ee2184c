import type { Frame } from "../api";
import type { HistoryNode } from "../playthrough/history";
import type { Playthrough } from "../playthrough/playthrough";
import { actorsOf, boardOf, frameHeaderOf, itemsOf, marioOf, menuOf } from "../ui/json/frame";
import { exitsOf, needsOf, pipesIn, pricesIn, surroundingsOf } from "../ui/json/surroundings";
import { lastTurn } from "../ui/wording/events/messages";
import { summaryText } from "../ui/wording/records/summary";
import { uiOf } from "../ui/editions/ui-of";
import type { Origin } from "./origin";

/** Copies a value as JSON would, but without the cost of making text. */
function plainCopy<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(plainCopy) as T;
  const copy: Partial<T> = {};
  for (const key in value) if (value[key] !== undefined) copy[key] = plainCopy(value[key]);
  return copy as T;
}

/** The action is undefined in a game's first frame, when it has just been started or loaded. */
function turnOf(game: Playthrough, action: string | undefined): Pick<Frame, "events" | "played"> {
  const events = plainCopy(game.events);
  return {
    events,
    played: action === undefined ? [] : [{ turn: game.turnOfLastAction, action, events }],
  };
}

export function frameOf(game: Playthrough, history: HistoryNode, origin: Origin): Frame {
  const action = history === origin.start ? undefined : history.action;
  const frame = Object.assign(frameHeaderOf(game), boardOf(game.view()), surroundingsOf(game), {
    ...turnOf(game, action),
    messages: lastTurn(game),
    menu: menuOf(game),
  });
  if (!game.isOver) return frame;
  return { ...frame, summary: summaryText(game.view(), { ...origin, history }) };
}

/** Says how to work out each of the fields that cost more than a step. */
const COSTLY_FIELDS: { readonly [Field in keyof Frame]?: (game: Playthrough) => Frame[Field] } = {
  rows: (game) => game.view().rows(),
  ground: (game) => game.view().groundRows(),
  actors: (game) => actorsOf(game.view()),
  items: (game) => itemsOf(game.view()),
  needs: (game) => needsOf(game.view()),
  exits: exitsOf,
  pipes: (game) => pipesIn(game.view()),
  prices: (game) => pricesIn(game.view()),
  messages: (game) => lastTurn(game),
  menu: menuOf,
  marked: (game) => uiOf(game.content).json.marked?.(game.view()),
};

/** This property is not enumerable, so copies and comparisons of a frame do not see it. */
const SOURCE = Symbol("the source of the costly fields");
const INSPECT = Symbol.for("nodejs.util.inspect.custom");

interface LazyFrame {
  readonly [SOURCE]: {
    /** Gives the game as it stood at this frame. */
    readonly game: () => Playthrough;
    readonly known: unknown[];
  };
}

const LAZY_FIELDS_WITH_MARKS = Object.entries(COSTLY_FIELDS).map(
  ([field, make], index): [string, PropertyDescriptor] => [
    field,
    {
      enumerable: true,
      configurable: true,
      get(this: LazyFrame) {
        const { game, known } = this[SOURCE];
        return (known[index] ??= make(game()));
      },
      set(this: LazyFrame, value: unknown) {
        Object.defineProperty(this, field, { value, writable: true });
      },
    },
  ],
);
const LAZY_FIELDS = LAZY_FIELDS_WITH_MARKS.filter(([field]) => field !== "marked");
/** This makes `console.log` print the values of a frame, and not "[Getter]". */
const SHOWN_AS_DATA: PropertyDescriptor = {
  value(this: Frame) {
    return { ...this };
  },
};

/**
 * Makes the frame of an unfinished game. Each costly field is made when it is first read, because a
 * search reads few of its frames, and a bot few of their fields.
 */
export function lazyFrameOf(game: Playthrough, action: string, gameThen: () => Playthrough): Frame {
  const frame = Object.assign(
    frameHeaderOf(game),
    { mario: marioOf(game.view()) },
    turnOf(game, action),
  );
  const costly = uiOf(game.content).json.marked ? LAZY_FIELDS_WITH_MARKS : LAZY_FIELDS;
  for (const [field, descriptor] of costly) Object.defineProperty(frame, field, descriptor);
  Object.defineProperty(frame, SOURCE, { value: { game: gameThen, known: [] } });
  return Object.defineProperty(frame, INSPECT, SHOWN_AS_DATA) as unknown as Frame;
}
