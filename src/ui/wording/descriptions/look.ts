import { samePoint, type Point } from "../../../engine/geometry";
import { Status } from "../../../game/status";
import type { ActorView } from "../../../playthrough/actor-view";
import { warnedMenu } from "../../../playthrough/corners";
import type { Playthrough } from "../../../playthrough/playthrough";
import type { ItemView, TileView, Visible } from "../../../playthrough/tile-view";
import type { View } from "../../../playthrough/view";
import { bearing, nearestFirst } from "./bearings";
import { hitsText } from "../events/bosses";
import { CORNERED_TEXT, corneringTiles } from "../choices/corners";
import { BLOCKED_TEXT, blockedTiles, harmText, hurtingTiles } from "../choices/harm";
import { foeAt, isMenacing, markersText, nextMove, moveAndMarksText } from "./intents";
import { capitalised, count, percent, withHeroName } from "../names";
import { uiOf } from "../../editions/ui-of";
import { statusText, tally } from "./stats";
import { protectionText } from "./signs";

const BOMBED_TEXT = "A cherry bomb hits here right after Mario's next move.";

/** Describes everything on a tile, from the top down. */
export function describeTile(tile: TileView, view: View): string[] {
  const { actor, items } = tile;
  return [
    ...(actor ? [withHeroName(describeActor(actor, view), view.content)] : []),
    ...tally(items.toReversed(), (item) => withHeroName(describeItem(item), view.content)),
    describeGround(tile, view),
    ...markersText(tile, view),
    ...(actor?.isBombed ? [withHeroName(BOMBED_TEXT, view.content)] : []),
  ];
}

/** Describes a tile in one paragraph, with the reason for the map's warning if it has one. */
export function describeTileAndHarm(
  point: Point,
  game: Playthrough,
  warnsOfCorners = false,
): string {
  const view = game.view();
  const harms = hurtingTiles(game)
    .filter((tile) => samePoint(tile, point))
    .map(({ entry }) => `Here ${harmText(entry.forecast, view)}`);
  const corners = corneringTiles(warnedMenu(game, warnsOfCorners), view.mario)
    .filter((tile) => samePoint(tile, point))
    .map(() => withHeroName(`Here ${CORNERED_TEXT}`, view.content));
  const blocks = blockedTiles(game)
    .filter((tile) => samePoint(tile, point))
    .map(() => withHeroName(`Here ${BLOCKED_TEXT}`, view.content));
  return [...describeTile(view.tileAt(point), view), ...harms, ...blocks, ...corners].join(" ");
}

function headline({ appearance }: Visible): string {
  return `${capitalised(appearance.name)}: ${appearance.about}.`;
}

function describeItem(item: ItemView): string {
  const left = item.turnsLeft === undefined ? "" : ` Gone in ${count(item.turnsLeft, "turn")}.`;
  return headline(item) + left;
}

function describeActor(actor: ActorView, view: View): string {
  const { mario, content } = view;
  const { weapon, hp, maxHp, reach, appearance } = actor;
  if (actor.id === mario.id) return `Mario: ${hp}/${maxHp} ${uiOf(content).wording.healthUnit}.`;
  const foe = foeAt(actor, view);
  if (foe)
    return `${headline(actor)}${hitsText(actor)}${protectionText(actor)} Next: ${nextMove(foe)}.`;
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

function describeGround(
  { ground, facts: { jump, damage, fountain, pipe, text, turnsLeft, label } }: TileView,
  { content }: View,
): string {
  if (text !== undefined) return `Sign: ${text}`;
  return [
    withHeroName(headline(ground), content),
    jump &&
      jump.jumpChance < 1 &&
      `Jump ${percent(jump.jumpChance)}, a fall costs ${jump.fallDamage}.`,
    label && `${label}.`,
    damage && `${damage} damage a turn.`,
    fountain &&
      (fountain.portions > 0 ? `${count(fountain.portions, "portion")} left.` : "Dry for now."),
    turnsLeft && `${count(turnsLeft, "turn")} to go.`,
    pipe && `It leads ${pipe.leads}${pipe.zone ? ` to ${pipe.zone}` : ""}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Lists the notable things on some tiles, nearest first: "Koopa, 2 north-east". */
export function whatIsNear(tiles: readonly TileView[], view: View, most: number): string[] {
  const isNotable = ({ facts, ground }: TileView): boolean =>
    (facts.fountain ?? facts.pipe ?? facts.text) !== undefined ||
    ground.hasCapability(Status.Finish);
  const entries = nearestFirst(tiles, view.mario).flatMap((tile) => {
    const { actor, items, ground } = tile;
    const other = actor?.id === view.mario.id ? undefined : actor;
    const things = [...(other ? [other] : []), ...items, ...(isNotable(tile) ? [ground] : [])];
    if (things.length === 0) return [];
    const names = tally(things, ({ appearance }) => appearance.name).join(" and ");
    const wounds = other && other.hp < other.maxHp ? `, ${other.hp} HP` : "";
    const foe = other && foeAt(other, view);
    const plan = foe ? `: ${moveAndMarksText(foe, view)}` : "";
    const text = `${capitalised(names)}, ${bearing(view.mario, tile)}${wounds}${plan}`;
    return [
      { text, rank: Number(other !== undefined) + Number(foe !== undefined && isMenacing(foe)) },
    ];
  });
  // A full list drops items before enemies, and harmless enemies before those that are about to
  // strike.
  const kept = new Set(entries.toSorted((a, b) => b.rank - a.rank).slice(0, most));
  return entries.filter((sight) => kept.has(sight)).map(({ text }) => text);
}
