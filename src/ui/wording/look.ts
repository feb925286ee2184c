import { squaredDistance, stepsBetween, type Point } from "../../engine/geometry";
import { Status } from "../../game/status";
import type { ActorView, ItemView, TileView, Visible } from "../../playthrough/tile-view";
import type { View } from "../../playthrough/view";
import { capitalised, count, percent } from "./names";
import { statusText, tally } from "./state";

/** "2 north-east", or "5 east and 1 north" off the eight lines. */
export function bearing(from: Point, to: Point): string {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const sideways = { steps: Math.abs(across), way: across < 0 ? "west" : "east" };
  const upright = { steps: Math.abs(down), way: down < 0 ? "north" : "south" };
  if (across === 0 && down === 0) return "here";
  if (sideways.steps === upright.steps) return `${upright.steps} ${upright.way}-${sideways.way}`;
  return [sideways, upright]
    .filter(({ steps }) => steps > 0)
    .sort((a, b) => b.steps - a.steps)
    .map(({ steps, way }) => `${steps} ${way}`)
    .join(" and ");
}

export function nearestFirst<T extends Point>(things: readonly T[], from: Point): T[] {
  return things.toSorted(
    (a, b) =>
      stepsBetween(a, from) - stepsBetween(b, from) ||
      squaredDistance(a, from) - squaredDistance(b, from),
  );
}

/** Everything on a tile, from the top down. */
export function describeTile(tile: TileView, view: View): string[] {
  const { actor, items } = tile;
  return [
    ...(actor ? [describeActor(actor, view)] : []),
    ...tally(items.toReversed(), describeItem),
    describeGround(tile),
  ];
}

function headline({ appearance }: Visible): string {
  return `${capitalised(appearance.name)}: ${appearance.about}.`;
}

function describeItem(item: ItemView): string {
  const left = item.turnsLeft === undefined ? "" : ` Gone in ${count(item.turnsLeft, "turn")}.`;
  return headline(item) + left;
}

function describeActor(actor: ActorView, { mario }: View): string {
  const { weapon, hp, maxHp, reach, appearance } = actor;
  if (actor.id === mario.id) return `Mario: ${hp}/${maxHp} HP.`;
  if (!weapon || !mario.weapon) return headline(actor);
  const isInvincible = mario.hasCapability(Status.Invincible);
  const hits = (target: number, damage: number): string =>
    damage > 0 ? `needs ${count(Math.ceil(target / damage), "hit")}` : "can do no harm";
  const range = reach > 1 ? `, from up to ${reach} tiles in a clear line` : "";
  const states = [
    `${hp}/${maxHp} HP`,
    ...(actor.isChasing ? ["hunting"] : []),
    ...actor.statuses.map(statusText),
  ];
  const hisHits = hits(hp, isInvincible ? hp : mario.weapon.damage);
  return [
    headline(actor),
    `${states.join(", ")}; ${weapon.verb} for ${weapon.damage} (${percent(weapon.hitChance)})${range}.`,
    `Mario ${hisHits} (${percent(mario.weapon.hitChance)});`,
    `${appearance.pronoun ?? "it"} ${hits(mario.hp, isInvincible ? 0 : actor.worstBlow)}.`,
  ].join(" ");
}

function describeGround({
  ground,
  facts: { jump, damage, fountain, pipe, text },
}: TileView): string {
  if (text !== undefined) return `Sign: ${text}`;
  return [
    headline(ground),
    jump &&
      jump.jumpChance < 1 &&
      `Jump ${percent(jump.jumpChance)}, a fall costs ${jump.fallDamage}.`,
    damage && `${damage} damage a turn.`,
    fountain &&
      (fountain.portions > 0 ? `${count(fountain.portions, "portion")} left.` : "Dry for now."),
    pipe && `It leads ${pipe.leads}${pipe.zone ? ` to ${pipe.zone}` : ""}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Whatever is worth a word within some steps, nearest first: "Koopa, 2 north-east". */
export function whatIsNear(tiles: readonly TileView[], view: View, most: number): string[] {
  const isNotable = ({ facts }: TileView): boolean =>
    (facts.fountain ?? facts.pipe ?? facts.text) !== undefined;
  const sights = nearestFirst(tiles, view.mario).flatMap((tile) => {
    const { actor, items, ground } = tile;
    const other = actor?.id === view.mario.id ? undefined : actor;
    const things = [...(other ? [other] : []), ...items, ...(isNotable(tile) ? [ground] : [])];
    if (things.length === 0) return [];
    const names = tally(things, ({ appearance }) => appearance.name).join(" and ");
    const wounds = other && other.hp < other.maxHp ? `, ${other.hp} HP` : "";
    const text = `${capitalised(names)}, ${bearing(view.mario, tile)}${wounds}`;
    return [{ text, isActor: other !== undefined }];
  });
  // Coins must never crowd an enemy off the list.
  const kept = new Set(
    sights.toSorted((a, b) => Number(b.isActor) - Number(a.isActor)).slice(0, most),
  );
  return sights.filter((sight) => kept.has(sight)).map(({ text }) => text);
}
