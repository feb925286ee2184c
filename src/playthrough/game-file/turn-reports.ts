import type { Content } from "../../game/content/content";
import type { WorldPlan } from "../../game/content/plan";
import type { GameEvent } from "../../game/events";
import { Status } from "../../game/status";
import { InputError } from "../../support/input-error";
import { inOneGo, type Work } from "../../support/task";
import type { HistoryNode } from "../history";
import { Playthrough } from "../playthrough";
import { Refusal } from "../refusal";
import type { PastGame } from "./past-turns";

// The ending of a run tells of all its turns, and playing them again would freeze the screen. So
// each turn is reported as it is played, and only those from before a resume need a replay.

/** What happened in one step of a run. */
export interface TurnReport {
  readonly node: HistoryNode;
  /** The level or pick in which the step was taken. */
  readonly plan: WorldPlan;
  readonly heartsBefore: number;
  /** The names of the badges that Mario wore. */
  readonly worn: readonly string[];
  readonly events: readonly GameEvent[];
  readonly isHurt: boolean;
  /** Whether the step ended its level, or the game. */
  readonly isLastInLevel: boolean;
  readonly isLost: boolean;
}

/** Lists the length that the chain had after each enemy who joined it in a step. */
export const chainLinksIn = ({ events }: TurnReport): number[] =>
  events.flatMap((event) => (event.type === "chained" ? (event.length ?? event.amount) : []));

/** Lists the badges that acted in a step, in the order in which they first did. */
export const badgesActingIn = ({ events }: TurnReport): string[] => [
  ...new Set(events.flatMap((event) => (event.type === "badge-worked" ? event.badge : []))),
];

/** Lists the cause of each enemy's defeat in a step. Toad, a shell or a bullet is no enemy. */
export const defeatsIn = ({ events, plan }: TurnReport): string[] =>
  defeatsAmong(events, plan.content);

export const defeatsAmong = (events: readonly GameEvent[], content: Content): string[] =>
  events.flatMap((event) => {
    if (event.type !== "defeated") return [];
    const fallen = content.findKind(event.actor.kind)?.prototype;
    const isEnemy =
      fallen?.hasCapability(Status.Hostile) && !fallen.hasCapability(Status.NotCounted);
    return isEnemy ? event.cause : [];
  });

const REPORTS = new WeakMap<HistoryNode, TurnReport>();

/** Calls `play`, which must take the game to a node, and keeps the report on that step. */
export function playAndReport(game: Playthrough, node: HistoryNode, play: () => void): void {
  const { plan } = game;
  const { hp: heartsBefore, badges } = game.view().mario;
  play();
  REPORTS.set(node, {
    node,
    plan,
    heartsBefore,
    worn: badges.map(({ name }) => name),
    events: game.events,
    isHurt: game.wasWounded,
    isLastInLevel: game.isOver || game.hasEnteredLevel,
    isLost: game.view().outcome === "lost",
  });
}

/** Replays a run as far as it lacks reports. It stops where today's rules depart from its file. */
export function* reportEarlierTurns({ header, plan, history }: PastGame): Work<void> {
  const unreported = history.latest((node) => !REPORTS.has(node)).turnsSince();
  if (!plan.level || unreported.length === 0) return;
  try {
    const game = new Playthrough(plan, header.seed);
    for (const node of unreported) {
      yield;
      playAndReport(game, node, () => game.step(node.action));
      if (!node.hasFileSnapshot || node.checkpoint?.json === game.snapshotText()) continue;
      REPORTS.delete(node);
      return;
    }
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof InputError)) throw error;
  }
}

/** Lists the reports on all the steps of a run, or none if its file no longer replays. */
export function reportsOf(past: PastGame): TurnReport[] {
  inOneGo(reportEarlierTurns(past));
  const reports = past.history.turnsSince().map((node) => REPORTS.get(node));
  return reports.every((report) => report !== undefined) ? reports : [];
}
