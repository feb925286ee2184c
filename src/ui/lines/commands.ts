import { contains, DIRECTIONS, square, stepFrom } from "../../engine/geometry";
import { directionOfKey, otherActions } from "../../playthrough/choices";
import { findByName } from "../../playthrough/destinations";
import { capitalised, DIRECTION_NAMES } from "../../playthrough/names";
import { Refusal } from "../../playthrough/refusal";
import type { TileView } from "../../playthrough/tile-view";
import { Travel } from "../../playthrough/travel";
import type { UndoablePlaythrough } from "../../playthrough/undoable-playthrough";
import type { View } from "../../playthrough/view";
import { inUnits, isTooLong, LIMITS } from "../../support/limits";
import { haltText, hintText } from "../wording/advice";
import { glyphHelp, keyHelp } from "../wording/help";
import { historyText } from "../wording/history";
import { fullLabel, menuLines } from "../wording/labels";
import { bearing, describeTile, nearestFirst, whatIsNear } from "../wording/look";
import { narrate } from "../wording/messages";
import { goalText, inventoryText, stateText } from "../wording/state";

export interface Reply {
  /** `moved`: the game is at another turn. `told`: only the messages are new. */
  readonly type: "moved" | "told" | "quit";
  readonly messages: readonly string[];
}

interface Command {
  readonly names: readonly string[];
  readonly takesName?: boolean;
  run(game: UndoablePlaythrough, name: string): Reply;
}

const told = (messages: readonly string[]): Reply => ({ type: "told", messages });
const LOOK_RANGE = 12;

const COMMANDS: readonly Command[] = [
  { names: ["q", "quit", "exit"], run: () => ({ type: "quit", messages: [] }) },
  {
    names: ["?", "help"],
    run: ({ plan }) => told([...glyphHelp(plan.rules), "", ...keyHelp("prompt")]),
  },
  { names: ["i", "inventory"], run: (game) => told(inventoryText(game.view())) },
  { names: ["m", "messages"], run: ({ log }) => told(historyText(log, 20)) },
  { names: ["o", "hint"], run: hint },
  { names: ["map"], run: (game) => told(game.view().rows()) },
  { names: ["menu"], run: (game) => told(menuLines(game.menu())) },
  { names: ["0"], run: listOthers },
  { names: ["z", "undo"], run: undo },
  { names: ["x", "look"], takesName: true, run: (game, name) => told(look(game.view(), name)) },
  { names: ["t", "travel"], takesName: true, run: travel },
];

const BY_NAME = new Map(
  COMMANDS.flatMap((command) => command.names.map((name) => [name, command])),
);

/** Carries out one line that is not empty, or throws a Refusal. */
export function obey(line: string, game: UndoablePlaythrough): Reply {
  if (isTooLong(line))
    throw new Refusal(`The line is longer than the limit of ${inUnits(LIMITS.lineBytes)}.`);
  const [word = "", ...rest] = line.trim().toLowerCase().split(/\s+/);
  const command = BY_NAME.get(word);
  if (command && (command.takesName ?? rest.length === 0)) return command.run(game, rest.join(" "));
  return { type: "moved", messages: narrate(game.step(game.resolve(line))) };
}

function hint(game: UndoablePlaythrough): Reply {
  game.countHint();
  return told([hintText(game)]);
}

function listOthers(game: UndoablePlaythrough): Reply {
  const others = otherActions(game.menu()).map(
    (entry, index) => `0${index + 1}: ${fullLabel(entry)}`,
  );
  return told(others.length > 0 ? others : ["There is no other action this turn."]);
}

function undo(game: UndoablePlaythrough): Reply {
  game.undo();
  return { type: "moved", messages: [`Undone: back to turn ${game.view().turn}.`] };
}

export function tilesAround(view: View, steps: number): TileView[] {
  return square(view.mario, steps, view).map((point) => view.tileAt(point));
}

function look(view: View, name: string): string[] {
  const { mario } = view;
  if (name === "") {
    return [
      `${view.zone}, at ${mario.x},${mario.y}. ${stateText(view)}`,
      `Goal: ${goalText(view)}.`,
      ...describeTile(view.tileAt(mario), view).slice(1),
      ...whatIsNear(tilesAround(view, LOOK_RANGE), view, 12),
    ];
  }
  const way =
    DIRECTIONS.find((d) => d === name || DIRECTION_NAMES[d] === name) ?? directionOfKey(name);
  const next = way && stepFrom(mario, way);
  if (next && !contains(view, next.x, next.y)) return ["The zone ends there."];
  const tiles = next
    ? [view.tileAt(next)]
    : nearestFirst(findByName(name, view), mario).slice(0, 3);
  return tiles.map(
    (tile) =>
      `${capitalised(bearing(mario, tile))}, at ${tile.x},${tile.y}: ${describeTile(tile, view).join(" ")}`,
  );
}

function travel(game: UndoablePlaythrough, name: string): Reply {
  if (name === "")
    throw new Refusal("Say where: travel coin, toad, fountain, pipe, another name, or X,Y.");
  const journey = new Travel(game, findByName(name, game.view()));
  const messages: string[] = [];
  const start = game.turnsPlayed;
  for (;;) {
    const before = game.turnsPlayed;
    const halt = journey.step();
    if (game.turnsPlayed > before) messages.push(...narrate(game.events));
    if (!halt) continue;
    if (!game.isOver) messages.push(haltText(halt, game.view()));
    return { type: game.turnsPlayed > start ? "moved" : "told", messages };
  }
}
