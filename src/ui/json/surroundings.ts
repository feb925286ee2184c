import type { Exit, Frame, Needs, Pipe } from "../../api";
import type { Point } from "../../engine/geometry";
import type { ZonePlan } from "../../game/content/plan";
import type { GoalName } from "../../game/objectives";
import { Status } from "../../game/status";
import type { Playthrough } from "../../playthrough/playthrough";
import type { Visible } from "../../playthrough/tile-view";
import type { View } from "../../playthrough/view";
import { goalText } from "../wording/descriptions/goals";

export type Surroundings = Pick<Frame, "needs" | "exits" | "pipes" | "prices">;

/** Gives what a player learns from the panel and by looking around. */
export function surroundingsOf(game: Playthrough): Surroundings {
  const view = game.view();
  return {
    needs: needsOf(view),
    exits: exitsOf(game),
    pipes: pipesIn(view),
    prices: pricesIn(view),
  };
}

export function exitsOf(game: Playthrough): Exit[] {
  const view = game.view();
  const zone = game.plan.zones[view.depth];
  const tiles = zone ? exitTiles(zone) : [];
  if (tiles.length === 0) return [];
  const open = keysLeft(view) + enemiesLeft(view) === 0;
  return tiles.map((tile, index) => exitAt(tile, index, open, view));
}

export function pipesIn({ features }: View): Pipe[] {
  const pipes: Pipe[] = [];
  for (const { x, y, facts } of features) {
    if (facts.pipe) pipes.push({ x, y, zone: facts.pipe.zone ?? null });
  }
  return pipes;
}

const GOALS_TO_CLEAR: readonly GoalName[] = ["clear", "sweep"];
const GOALS_TO_DEFEAT: readonly GoalName[] = ["boss", "catch", "destroy"];

export function needsOf(view: View): Needs {
  if (view.pick) return { text: "Choose one of the options", keys: 0, enemies: 0 };
  return {
    text: goalText(view),
    keys: keysLeft(view),
    enemies: enemiesLeft(view),
  };
}

function enemiesLeft(view: View): number {
  if (GOALS_TO_CLEAR.includes(view.goal.name)) return view.zonesToClear.length;
  if (!GOALS_TO_DEFEAT.includes(view.goal.name)) return 0;
  return view.objective?.targets.length ?? 0;
}

const isKey = (thing: Visible): boolean => thing.hasCapability(Status.UnlocksHandcuffs);

/** One key frees Peach, wherever it is. A flag opens once no key is left in its zone. */
function keysLeft({ goal, mario, features, actors }: View): number {
  if (goal.destination === Status.Captive) return Number(!isKey(mario));
  if (goal.destination !== Status.Finish) return 0;
  return [...features.flatMap(({ items }) => items), ...actors].filter(isKey).length;
}

/** Exits never move, and a search through a large zone would cost more than the rest of a frame. */
const EXIT_TILES = new WeakMap<ZonePlan, Point[]>();

function exitTiles(zone: ZonePlan): Point[] {
  const { grounds, width } = zone;
  const tiles =
    EXIT_TILES.get(zone) ??
    grounds.flatMap((ground, index) =>
      ground.hasCapability(Status.Finish) ? { x: index % width, y: Math.floor(index / width) } : [],
    );
  EXIT_TILES.set(zone, tiles);
  return tiles;
}

function exitAt({ x, y }: Point, index: number, open: boolean, view: View): Exit {
  const { label } = view.tileAt({ x, y }).facts;
  const exit = { x, y, open, ...(label && { label }) };
  const destination = view.level?.exits?.[index];
  if (!destination) return exit;
  const { number, name, isShop, isBoss, prize } = destination;
  return {
    ...exit,
    leadsTo: { number, name, shop: isShop, boss: isBoss },
    ...(prize && {
      prize: { label: prize.label, items: [...prize.items], extraEnemies: prize.enemies },
    }),
  };
}

export function pricesIn({ actors, content }: View): Record<string, number> {
  const isToadHere = actors.some((actor) => actor.hasCapability(Status.Trader));
  return Object.fromEntries(
    isToadHere ? content.stock.map(({ kind, price }) => [kind.id, price]) : [],
  );
}
