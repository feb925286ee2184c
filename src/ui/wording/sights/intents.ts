import { readingOrder, samePoint, squaredDistance, type Point } from "../../../engine/geometry";
import { Status } from "../../../game/status";
import type { ActorView, Intent } from "../../../playthrough/actor-view";
import type { View } from "../../../playthrough/view";
import { bearing, nearestFirst } from "./bearings";
import { capitalised, DIRECTION_NAMES, the } from "../names";

/** An enemy or a shell, with what it would do if its turn came now. */
export interface Foe extends Point {
  readonly actor: ActorView;
  readonly intent: Intent;
}

/** An intent costs a search, and the map, the panel and look all want it. */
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

/** Whether it can come to hurt Mario from where it stands, however far off that is. */
export const isMenacing = ({ actor, intent }: Foe): boolean =>
  actor.marks.length > 0 ||
  intent === "bite" ||
  intent === "shove" ||
  intent === "aim" ||
  intent === "fire";

const MOVES: Readonly<Record<Intent, (actor: ActorView) => string>> = {
  sleep: () => "asleep",
  wait: () => "waits",
  frozen: ({ statuses }) => `frozen for ${statuses[0]?.turnsLeft ?? 0}`,
  chase: () => "chases",
  bite: () => "attacks",
  aim: () => "takes aim",
  strike: () => "strikes",
  rest: () => "rests",
  light: () => "lights fuse",
  fuse: ({ timer }) => `explodes in ${timer}`,
  explode: () => "explodes",
  charge: () => "charges",
  breathe: () => "breathes fire",
  pounce: () => "leaps",
  summon: () => "calls help",
  open: ({ timer }) => `open for ${timer}`,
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
  wake: () => "wakes",
};

/** Short enough for the side panel: "chases", "explodes in 2". */
export const nextMove = ({ actor, intent }: Foe): string => MOVES[intent](actor);

/** The most tiles in a cross. */
const CROSS = 5;

/** Its marks as seen from Mario: a lane or a wide shape by its ends, and a cross by its middle. */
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

/** For those who have no marks on a map: "strikes; marks from 1 west to 3 east". */
export function planText(foe: Foe, view: View): string {
  const marks = marksText(foe, view);
  return nextMove(foe) + (marks ? `; marks ${marks}` : "");
}

export const menacingFirst = (foes: readonly Foe[]): Foe[] =>
  foes.toSorted((a, b) => Number(isMenacing(b)) - Number(isMenacing(a)));

/** The foes that most need telling of, still nearest first. None that is menacing gives way to another. */
export function chiefFoes(view: View, most: number): Foe[] {
  const foes = foesOf(view);
  const kept = menacingFirst(foes).slice(0, most);
  return foes.filter((foe) => kept.includes(foe));
}

export const foeText = (foe: Foe, view: View): string =>
  `${capitalised(foe.actor.appearance.name)}, ${bearing(view.mario, foe)}: ${planText(foe, view)}`;

/** Whose marks lie on a tile, and when each comes due. One of several alike is told by its place. */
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
