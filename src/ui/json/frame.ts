import type { Frame, Mario, MenuEntry } from "../../api";
import { wasteOf } from "../../game/offers";
import { priceOf } from "../../game/picks";
import { warnedMenu } from "../../playthrough/corners";
import type { Playthrough } from "../../playthrough/playthrough";
import type { View } from "../../playthrough/view";
import { fullLabel } from "../wording/choices/labels";
import { bonusText, goalText } from "../wording/descriptions/goals";
import { uiOf } from "../editions/ui-of";
import { offerOf } from "./offer";

// These functions build the parts of a frame for JSON mode and the library. A part shares no object
// with the game and has no undefined field, so it equals its own JSON parsed again.

type Draft<T> = { -readonly [Field in keyof T]: T[Field] };

export type FrameHeader = Pick<
  Frame,
  | "turn"
  | "outcome"
  | "seed"
  | "edition"
  | "goal"
  | "objective"
  | "level"
  | "timeLeft"
  | "par"
  | "name"
  | "zone"
  | "hero"
  | "rank"
  | "shop"
  | "resetsLeft"
  | "offer"
>;
export type FrameBoard = Pick<Frame, "rows" | "ground" | "mario" | "actors" | "marked" | "items">;

export function frameHeaderOf(game: Playthrough): FrameHeader {
  const { turn, outcome, content, goal, level, timeLeft, par, zone, resetsLeft, pick } =
    game.view();
  const { seed } = game;
  const header: Draft<FrameHeader> = {
    turn,
    outcome,
    seed,
    edition: content.edition.name,
    goal: pick ? "pick" : goal.name,
    zone,
    hero: content.player.name,
    resetsLeft,
    shop: level?.world === "shop",
  };
  if (level) header.level = { number: level.number, name: level.name };
  const objective = objectiveOf(game.view());
  if (objective) header.objective = objective;
  if (level) header.rank = level.rank;
  if (pick) header.offer = offerOf(pick);
  if (timeLeft !== undefined) header.timeLeft = timeLeft;
  if (par !== undefined) Object.assign(header, { par, name: game.plan.name });
  return header;
}

function objectiveOf(view: View): Frame["objective"] {
  if (!view.objective || view.pick) return undefined;
  const { kind, left, turnsLeft, waveIn, steps, targets, bonus } = view.objective;
  const counts = Object.entries({ left, turnsLeft, waveIn, steps });
  return {
    kind,
    text: goalText(view),
    ...Object.fromEntries(counts.filter(([, value]) => value !== undefined)),
    targets: targets.map(({ x, y }) => ({ x, y })),
    ...(bonus && {
      bonus: {
        kind: bonus.kind,
        state: bonus.state,
        coins: bonus.coins,
        text: bonusText(view) ?? "",
      },
    }),
  };
}

export function boardOf(view: View): FrameBoard {
  const { json } = uiOf(view.content);
  const board: Draft<FrameBoard> = {
    rows: view.rows(),
    ground: view.groundRows(),
    mario: marioOf(view),
    actors: actorsOf(view),
    items: itemsOf(view),
  };
  if (json.marked) board.marked = json.marked(view);
  return board;
}

export function actorsOf(view: View): Frame["actors"] {
  const { json } = uiOf(view.content);
  return view.actors.map((actor) => {
    const { id, kind, x, y, hp, maxHp } = actor;
    return Object.assign({ id, kind, x, y, hp, maxHp }, json.actor?.(actor));
  });
}

export function itemsOf(view: View): Frame["items"] {
  const items: Frame["items"][number][] = [];
  for (const { x, y, items: pile } of view.features) {
    for (const { kind } of pile) items.push({ kind, x, y });
  }
  return items;
}

export function menuOf(game: Playthrough): MenuEntry[] {
  return warnedMenu(game).map((entry) => {
    const { id, key, offer, forecast } = entry;
    const shown: Draft<MenuEntry> = { id, key, label: fullLabel(entry), harm: forecast.harm };
    if (forecast.preview) shown.defeats = forecast.preview.defeats;
    if (forecast.preview?.fails) shown.fails = true;
    const price = offer.type === "choose" ? priceOf(offer.option) : 0;
    if (offer.type === "buy") shown.price = offer.price;
    else if (price > 0) shown.price = price;
    if (entry.corners) shown.corners = true;
    if (wasteOf(offer)) shown.wasted = true;
    const { items = [], coins = 0 } = forecast.preview?.leftBehind ?? {};
    const kinds = [...items.map(({ kind }) => kind), ...(coins > 0 ? ["coin"] : [])];
    if (kinds.length > 0) shown.leavesBehind = kinds;
    return shown;
  });
}

export function marioOf(view: View): Mario {
  const { x, y, hp, maxHp, statuses, power } = view.mario;
  const { coins, inventory } = view;
  const timed: Record<string, number> = {};
  for (const { effect, turnsLeft } of statuses) {
    if (turnsLeft !== undefined) timed[effect.name] = turnsLeft;
  }
  const mario: Draft<Mario> = {
    x,
    y,
    hp,
    maxHp,
    coins,
    statuses: statuses.map(({ effect }) => effect.name),
    inventory: inventory.map(({ kind }) => kind),
    turnsLeft: timed,
    power,
    bottle: inventory.find((item) => item.portions)?.portions?.slice() ?? [],
  };
  const slots = view.level?.quest?.slots;
  if (slots !== undefined) mario.slots = slots;
  return Object.assign(mario, uiOf(view.content).json.mario?.(view));
}
