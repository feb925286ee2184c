import { Status } from "../../game/status";
import { otherActions } from "../../playthrough/choices";
import { warnedMenu } from "../../playthrough/corners";
import { ACTION_KEYS } from "../../playthrough/keys";
import { hasPreviews, previewOf } from "../../playthrough/preview";
import { Refusal } from "../../playthrough/refusal";
import type { Aid } from "../../playthrough/scores/points";
import type { TileView } from "../../playthrough/tile-view";
import { findByName } from "../../playthrough/travel/destinations";
import {
  fillUp,
  nameOfTile,
  travelAgain,
  travelTo,
  type Traveller,
} from "../../playthrough/travel/journeys";
import { CAUTIOUS } from "../../playthrough/travel/travel-styles";
import type { UndoablePlaythrough } from "../../playthrough/undoable-playthrough";
import { isTooLong } from "../../support/limits";
import { hintFor, type Hint } from "../wording/choices/hints";
import { undoneText } from "../wording/choices/assistance";
import { NO_PREVIEWS, previewLines } from "../wording/choices/board-preview";
import { glyphHelp, keyHelp } from "../wording/descriptions/help";
import { historyText } from "../wording/events/history";
import { fullLabel, menuLines, NO_OTHER_ACTION } from "../wording/choices/labels";
import { describeTile } from "../wording/descriptions/look";
import { lastTurn } from "../wording/events/messages";
import { inventoryText } from "../wording/descriptions/state";
import { playJourney, type PlayedTurn } from "./travel";
import { look } from "./look-around";
import { lookAtPick, roadAndBuildLines } from "../wording/quest/pick-lines";

export interface Reply {
  /**
   * The type is "moved" if the game is now at another turn, and "told" if only the messages are
   * new.
   */
  readonly type: "moved" | "told" | "quit";
  readonly messages: readonly string[];
  /** The turns that this line played. */
  readonly played?: readonly PlayedTurn[];
  readonly hint?: Hint["data"];
}

interface Command {
  readonly names: readonly string[];
  readonly takesName?: boolean;
  readonly aid?: Aid;
  run(game: UndoablePlaythrough, name: string, warnsOfCorners: boolean): Reply;
}

const told = (messages: readonly string[]): Reply => ({ type: "told", messages });

const QUIT_NAMES = ["q", "quit", "exit"];
export const isQuit = (line: string): boolean => QUIT_NAMES.includes(line.trim().toLowerCase());

const COMMANDS: readonly Command[] = [
  { names: QUIT_NAMES, run: () => ({ type: "quit", messages: [] }) },
  {
    names: ["?", "help"],
    // What is printed first scrolls away, so what matters most comes last.
    run: (game) =>
      told([
        ...glyphHelp(game)
          .toReversed()
          .flatMap((group) => [...group, ""]),
        ...keyHelp(game.content, "prompt"),
      ]),
  },
  { names: ["i", "inventory"], run: (game) => told(inventoryText(game.view())) },
  { names: ["m", "messages"], run: (game) => told(historyText(game, 20)) },
  { names: ["o", "hint"], aid: "hint", run: hint },
  { names: ["map"], run: (game) => told(game.view().rows()) },
  { names: ["menu"], run: (game, _name, warns) => told(menuLines(warnedMenu(game, warns))) },
  { names: ["preview"], takesName: true, run: preview },
  { names: ["0"], run: listOthers },
  { names: ["z", "undo"], aid: "undo", run: (game) => undo(game) },
  { names: ["redo"], run: (game) => afterTurn(game, game.redo()) },
  { names: ["retry"], aid: "undo", run: (game) => undo(game, Infinity) },
  { names: ["x", "look"], takesName: true, run: lookAround },
  { names: ["build", "road"], run: (game) => told(roadAndBuildLines(game)) },
  { names: ["t", "travel"], takesName: true, run: travel },
  { names: ["collect"], run: (game) => playJourney(game, travelTo(game, "coin", CAUTIOUS, true)) },
  { names: [";", "repeat"], run: (game) => playJourney(game, travelAgain(game)) },
  { names: ["fill-up"], run: (game) => playJourney(game, fillUp(game)) },
];

const BY_NAME = new Map(
  COMMANDS.flatMap((command) => command.names.map((name) => [name, command])),
);

export const aidAskedBy = (line: string): Aid | undefined =>
  BY_NAME.get(line.trim().toLowerCase())?.aid;

/** Carries out one line that is not empty, or throws a Refusal. */
export function runCommand(line: string, game: UndoablePlaythrough, warnsOfCorners = true): Reply {
  if (isTooLong(line)) throw new Refusal({ why: "line-too-long" });
  const [word = "", ...rest] = line.trim().toLowerCase().split(/\s+/);
  const command = BY_NAME.get(word);
  if (command && (command.takesName ?? rest.length === 0))
    return command.run(game, rest.join(" "), warnsOfCorners);
  if (word === ACTION_KEYS.reset && game.isOver && game.plan.par !== undefined)
    return undo(game, Infinity);
  return afterTurn(game, game.step(game.resolve(line)));
}

const afterTurn = (game: UndoablePlaythrough, events: PlayedTurn["events"]): Reply => ({
  type: "moved",
  messages: lastTurn(game),
  played: [{ turn: game.turnOfLastAction, action: game.lastAction, events }],
});

function lookAround(game: UndoablePlaythrough, name: string): Reply {
  const view = game.view();
  return told(view.pick ? lookAtPick(view.pick, game, name) : look(view, name));
}

function hint(game: UndoablePlaythrough): Reply {
  game.countHint();
  const { text, data } = hintFor(game);
  return { ...told([text]), hint: data };
}

function preview(game: UndoablePlaythrough, choice: string, warns: boolean): Reply {
  if (!hasPreviews(game)) return told([NO_PREVIEWS]);
  const id = choice === "" ? undefined : game.resolve(choice);
  const entry = warnedMenu(game, warns).find((offered) => offered.id === id);
  if (!entry) return told(["Say which choice to preview, as in: preview 6, or preview a6."]);
  return told(previewLines(previewOf(entry, game), game.view()));
}

function listOthers(game: UndoablePlaythrough, _name: string, warns: boolean): Reply {
  const others = otherActions(warnedMenu(game, warns)).map(
    (entry, index) => `0${index + 1}: ${fullLabel(entry)}`,
  );
  return told(others.length > 0 ? others : [NO_OTHER_ACTION]);
}

function undo(game: UndoablePlaythrough, turns?: number): Reply {
  game.undo(turns);
  return { type: "moved", messages: [undoneText(game.view())] };
}

function travel(game: Traveller, name: string): Reply {
  if (name === "") throw new Refusal({ why: "no-destination" });
  const view = game.view();
  const exits = findByName(name, view).filter(
    ({ ground, facts }) => ground.hasCapability(Status.Finish) && facts.label !== undefined,
  );
  if (exits.length < 2 || game.isOver) return playJourney(game, travelTo(game, name, CAUTIOUS));
  const offer = (exit: TileView): string =>
    `travel ${nameOfTile(exit)}: ${describeTile(exit, view).join(" ")}`;
  return told(["The exits lead to different places. Say which:", ...exits.map(offer)]);
}
