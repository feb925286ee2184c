import { readingOrder, samePoint, squaredDistance, type Point } from "../../../engine/geometry";
import { Status } from "../../../game/status";
import type { ActorView, Intent } from "../../../playthrough/actor-view";
import type { View } from "../../../playthrough/view";
import { bearing, nearestFirst } from "./bearings";
import { protectionOf } from "./signs";
import { capitalised, DIRECTION_NAMES, the } from "../names";

/** An enemy or a shell, with its next move. */
export interface Foe extends Point {
  readonly actor: ActorView;
  readonly intent: Intent;
}

/**
 * The list is cached for each view, because intents are costly and the map, the panel and look all
 * need them.
 */
const known = new WeakMap<View, readonly Foe[]>();

/** Lists the enemies whose next move is known, nearest first. With dice, none is. */
export function foesOf(view: View): readonly Foe[] {
  if (view.outcome !== "playing") return [];
  const foes =
    known.get(view) ??
    nearestFirst(view.actors, view.mario)
      .filter((actor) => actor.hasCapability(Status.Hostile) || actor.timer > 0)
      .flatMap((actor) => {
        const { x, y, intent } = actor;
        return intent ? { x, y, actor, intent } : [];
      });
  known.set(view, foes);
  return foes;
}

export const foeAt = (tile: Point, view: View): Foe | undefined =>
  foesOf(view).find((foe) => samePoint(foe, tile));

/** Whether an enemy's next move threatens Mario, however far off it stands. */
export const isMenacing = ({ actor, intent }: Foe): boolean =>
  actor.marks.length > 0 ||
  intent === "bite" ||
  intent === "maul" ||
  intent === "escape" ||
  intent === "shoot" ||
  intent === "pull" ||
  intent === "shove" ||
  intent === "aim" ||
  intent === "fire";

/** Whether an enemy is awake but will not act next. */
export const isResting = ({ intent }: Foe): boolean => intent === "rest" || intent === "reload";

/** Whether an enemy is asleep or resting. */
export const isIdle = (foe: Foe): boolean => foe.intent === "sleep" || isResting(foe);

const MOVES: Readonly<Record<Intent, (actor: ActorView) => string>> = {
  sleep: () => "asleep",
  wait: () => "waits",
  // Without a count, it is yet to be frozen or opened, as by a bomb that goes off if Mario waits.
  frozen: ({ statuses: [ice] }) => (ice ? `frozen for ${ice.turnsLeft ?? 0}` : "will freeze"),
  chase: () => "chases",
  bite: () => "attacks",
  // It aims only if Mario is still in its range after his move.
  aim: () => "may take aim",
  strike: () => "strikes",
  rest: () => "rests",
  light: () => "lights fuse",
  // A bomb without a timer is about to be lit by fire, before its own turn.
  fuse: ({ timer }) => (timer > 0 ? `explodes in ${timer}` : "catches fire"),
  explode: () => "explodes",
  charge: ({ timer }) => (timer > 1 ? `charges ${timer} times` : "charges"),
  breathe: () => "breathes fire",
  pounce: () => "leaps",
  summon: () => "calls help",
  open: ({ timer }) => (timer > 0 ? `open for ${timer}` : "will be open"),
  rally: () => "rallies",
  fire: () => "fires",
  reload: ({ timer }) => `reloads for ${timer}`,
  fly: ({ heading }) => `flies${heading ? ` ${DIRECTION_NAMES[heading]}` : ""}`,
  doze: ({ timer }) => `wakes in ${timer}`,
  drop: () => "drops an egg",
  hover: () => "hovers",
  rise: () => "rises",
  sink: () => "sinks",
  hide: () => "hides",
  lunge: () => "lunges",
  return: () => "goes back",
  shove: () => "shoves",
  patrol: ({ heading }) => `drifts${heading ? ` ${DIRECTION_NAMES[heading]}` : ""}`,
  cast: () => "casts",
  sweep: () => "sweeps",
  flee: () => "runs",
  escape: () => "escapes",
  hatch: () => "hatches",
  raid: () => "goes for Toad",
  maul: () => "attacks Toad",
  shoot: () => "shoots",
  pull: () => "pulls",
  "line-up": () => "lines up",
  guard: () => "guards",
  stay: () => "stays down",
  wake: () => "wakes",
  fall: () => "falls",
};

/** Words an enemy's next move briefly enough for the side panel: "chases", "explodes in 2". */
export const nextMove = ({ actor, intent }: Foe): string => MOVES[intent](actor);

/** A cross has at most this many tiles. */
const CROSS = 5;

/**
 * Describes an enemy's marks as seen from Mario: a lane or a wide shape by its ends, and a cross by
 * its middle.
 */
function marksText({ actor }: Foe, { mario }: View): string | undefined {
  const marks = actor.marks.toSorted(readingOrder);
  const [first] = marks;
  const last = marks.at(-1);
  if (!first || !last) return undefined;
  const place = (tile: Point): string =>
    samePoint(tile, mario) ? mario.appearance.name : bearing(mario, tile);
  if (marks.some((mark) => samePoint(mark, actor))) return "the tiles around it";
  if (first === last) return place(first);
  const isLane = marks.every(
    ({ x, y }) => (x - first.x) * (last.y - first.y) === (y - first.y) * (last.x - first.x),
  );
  if (isLane) return `from ${place(first)} to ${place(last)}`;
  if (marks.every((mark) => squaredDistance(mark, actor) <= 2)) return "the tiles around it";
  if (marks.length > CROSS) {
    const under = marks.some((mark) => samePoint(mark, mario)) ? `, ${place(mario)}'s too` : "";
    return `${marks.length} tiles from ${place(first)} to ${place(last)}${under}`;
  }
  const arms = (tile: Point): number =>
    marks.filter((mark) => squaredDistance(mark, tile) === 1).length;
  return `a cross on ${place(marks.reduce((best, mark) => (arms(mark) > arms(best) ? mark : best)))}`;
}

/** Words the next move for modes whose map shows no marks: "strikes; marks from 1 west to 3 east". */
export function moveAndMarksText(foe: Foe, view: View): string {
  const marks = marksText(foe, view);
  return [nextMove(foe), protectionOf(foe.actor), marks && `marks ${marks}`]
    .filter(Boolean)
    .join("; ");
}

const menacingFirst = (foes: readonly Foe[]): Foe[] =>
  foes.toSorted((a, b) => Number(isMenacing(b)) - Number(isMenacing(a)));

/**
 * Keeps at most `most` enemies, nearest first. Those that threaten Mario are the last to be
 * dropped.
 */
export function mostUrgentFoes(view: View, most: number): Foe[] {
  const foes = foesOf(view);
  const kept = menacingFirst(foes).slice(0, most);
  return foes.filter((foe) => kept.includes(foe));
}

export const foeText = (foe: Foe, view: View): string =>
  `${capitalised(foe.actor.appearance.name)}, ${bearing(view.mario, foe)}: ${moveAndMarksText(foe, view)}`;

/**
 * Says who has marked a tile, and when each will strike. An enemy with others of its kind is told
 * apart by its place.
 */
export function markersText(tile: Point, view: View): string[] {
  const foes = foesOf(view);
  return foes
    .filter(({ actor }) => actor.marks.some((mark) => samePoint(mark, tile)))
    .filter((foe) => !samePoint(foe, tile))
    .map((foe) => {
      const hasTwin = foes.some((other) => other !== foe && other.actor.kind === foe.actor.kind);
      const where = hasTwin ? ` ${bearing(tile, foe)} of it` : "";
      const when = foe.intent === "fuse" ? " turns" : " next";
      return `Marked by ${the(foe.actor.appearance)}${where}, which ${nextMove(foe)}${when}.`;
    });
}
