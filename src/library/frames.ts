import type { Frame } from "../api";
import type { HistoryNode } from "../playthrough/history";
import type { Playthrough } from "../playthrough/playthrough";
import { marioOf, menuOf, boardOf, frameHeaderOf } from "../ui/json/frame";
import { surroundingsOf } from "../ui/json/surroundings";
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

type FrameWithoutMenu = Omit<Frame, "menu">;

export function frameWithoutMenu(
  game: Playthrough,
  history: HistoryNode,
  origin: Origin,
): FrameWithoutMenu {
  const action = history === origin.start ? undefined : history.action;
  return Object.assign(frameHeaderOf(game), boardOf(game.view()), surroundingsOf(game), {
    ...turnOf(game, action),
    messages: lastTurn(game),
  });
}

export function frameOf(game: Playthrough, history: HistoryNode, origin: Origin): Frame {
  const frame = Object.assign(frameWithoutMenu(game, history, origin), { menu: menuOf(game) });
  if (!game.isOver) return frame;
  return { ...frame, summary: summaryText(game.view(), { ...origin, history }) };
}

/** This property is not enumerable, so copies and comparisons of a frame do not see it. */
const READ = Symbol("reads a costly field");
const INSPECT = Symbol.for("nodejs.util.inspect.custom");

interface LazyFrame {
  readonly [READ]: (field: keyof Frame) => unknown;
}

function lazyFields(fields: readonly (keyof Frame)[]): [PropertyKey, PropertyDescriptor][] {
  return fields.map((field) => [
    field,
    {
      enumerable: true,
      configurable: true,
      get(this: LazyFrame) {
        return this[READ](field);
      },
      set(this: LazyFrame, value: unknown) {
        Object.defineProperty(this, field, { value, writable: true });
      },
    },
  ]);
}

const LAZY_FIELDS = lazyFields([
  "rows",
  "ground",
  "actors",
  "items",
  "needs",
  "exits",
  "pipes",
  "prices",
  "messages",
  "menu",
]);
const LAZY_FIELDS_WITH_MARKS = [...LAZY_FIELDS, ...lazyFields(["marked"])];
/** This makes `console.log` print the values of a frame, and not "[Getter]". */
const SHOWN_AS_DATA: PropertyDescriptor = {
  value(this: Frame) {
    return { ...this };
  },
};

/**
 * Makes the frame of an unfinished game. Its costly fields are made when the first of them is read.
 * A search reads few of its frames. The menu is made apart from the rest, because in the adventure
 * it costs about two turns for each entry.
 */
export function lazyFrameOf(
  game: Playthrough,
  action: string,
  makeRest: () => FrameWithoutMenu,
  makeMenu: () => Frame["menu"],
): Frame {
  const frame = Object.assign(
    frameHeaderOf(game),
    { mario: marioOf(game.view()) },
    turnOf(game, action),
  );
  const costly = uiOf(game.content).json.marked ? LAZY_FIELDS_WITH_MARKS : LAZY_FIELDS;
  for (const [field, descriptor] of costly) Object.defineProperty(frame, field, descriptor);
  let rest: FrameWithoutMenu | undefined;
  let menu: Frame["menu"] | undefined;
  const read = (field: keyof Frame): unknown =>
    field === "menu" ? (menu ??= makeMenu()) : (rest ??= makeRest())[field];
  Object.defineProperty(frame, READ, { value: read });
  return Object.defineProperty(frame, INSPECT, SHOWN_AS_DATA) as unknown as Frame;
}
