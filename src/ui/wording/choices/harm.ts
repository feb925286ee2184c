import { stepsBetween, type Point } from "../../../engine/geometry";
import type { ActorRef } from "../../../game/events";
import type { Forecast } from "../../../game/forecast";
import { withTraitName } from "../../../game/traits";
import type { ActorView } from "../../../playthrough/actor-view";
import { tileChosenBy } from "../../../playthrough/menu-entry";
import type { MenuEntry, Playthrough } from "../../../playthrough/playthrough";
import type { View } from "../../../playthrough/view";
import { failureText } from "../events/goals";
import { withHeroName, the } from "../names";

/** These phrases say where Mario is when each kind of blow hits him. */
const PLACES = {
  attacked: (who: string) => `in reach of ${who}`,
  struck: (who: string) => `on a tile that ${who} strikes`,
  exploded: (who: string) => `in ${who}'s blast`,
  spent: (who: string) => `in ${who}'s path`,
};

interface Blow {
  readonly type: keyof typeof PLACES;
  readonly actor: ActorRef;
}

/**
 * Finds the event that costs the heart: a bite, or the last strike, blast or bullet of the kind
 * that hurts him.
 */
function blowOf({ preview }: Forecast): Blow | undefined {
  const blows: Blow[] = [];
  for (const event of preview?.events ?? []) {
    if (event.type === "attacked") return { type: event.type, actor: event.attacker };
    if (event.type === "hurt") return blows.findLast(({ actor }) => actor.kind === event.cause);
    if (event.type === "struck" || event.type === "exploded" || event.type === "spent")
      blows.push(event);
  }
  return undefined;
}

/** Finds the enemy that would take the heart. */
export function attackerOf(forecast: Forecast, { actors }: View): ActorView | undefined {
  const id = blowOf(forecast)?.actor.id;
  return actors.find((actor) => actor.id === id);
}

/**
 * Says where a choice would hurt Mario: "in the Bob-omb's blast". It needs the view to say
 * "beside".
 */
export function harmPlace(forecast: Forecast, view?: View): string {
  const { movedBy } = forecast;
  const place = placeOfBlow(forecast, view);
  return movedBy ? `${place} once ${the(movedBy)} ${movedBy.verb ?? "moves"} him` : place;
}

/** Names the cause of harm for a line that has no room for the place: "by Goomba". */
export function briefHarm(forecast: Forecast): string {
  const { source, preview } = forecast;
  if (!source && preview?.fails) return "goal fails";
  if (shieldsPeach(forecast)) return "shielding Peach";
  return isUnderWave(forecast) ? "wave lands" : `by ${source?.name ?? "an enemy"}`;
}

/** Whether the blow is aimed at Peach, so that where Mario stands does not matter. */
const shieldsPeach = ({ preview }: Forecast): boolean =>
  preview?.events.some(({ type }) => type === "shielded") === true;

/** The enemy of a wave is not on the map yet, so there is none to name. */
const isUnderWave = ({ preview }: Forecast): boolean =>
  preview?.events.some((event) => event.type === "hurt" && event.cause === "incoming") === true;

function placeOfBlow(forecast: Forecast, view?: View): string {
  const { source, preview } = forecast;
  if (!source && preview?.fails) return "as the goal fails";
  const blow = blowOf(forecast);
  const who = source ? the(withTraitName(source, blow?.actor.trait)) : "an enemy";
  if (shieldsPeach(forecast))
    return `shielding Peach from ${source?.tone === "hero" ? "his own blow" : who}`;
  if (isUnderWave(forecast)) return "on a tile where a wave lands";
  if (forecast.isFromGround) return `at ${who}`;
  const { type = "attacked" } = blow ?? {};
  const biter = view && type === "attacked" ? attackerOf(forecast, view) : undefined;
  const isBeside = biter && preview && stepsBetween(biter, preview.at) === 1;
  // A boss's double has the boss's kind, but a name of its own.
  const isDouble = biter?.isBred === true && biter.appearance.pronoun !== undefined;
  return isBeside ? `beside ${isDouble ? the(biter.appearance) : who}` : PLACES[type](who);
}

export const heartAtStake = ({ risk, preview }: Forecast): string => {
  if (risk !== "deadly") return "a heart";
  return preview?.fails ? "the game" : "his last heart";
};

/** Gives a sentence such as "Mario would be beside the Goomba, and lose a heart." */
export function harmText(forecast: Forecast, view: View): string {
  const fails = forecast.preview?.fails;
  const what = fails ? `fail the goal (${failureText(fails)})` : `be ${harmPlace(forecast, view)}`;
  return withHeroName(
    `Mario ${forecast.isWorstCase ? "could" : "would"} ${what}, and lose ${heartAtStake(forecast)}.`,
    view.content,
  );
}

/** Lists the tiles where a step, a leap or a wait is sure to hurt, each with its menu entry. */
export function hurtingTiles(game: Playthrough): (Point & { entry: MenuEntry })[] {
  const { mario } = game.view();
  return game.menu().flatMap((entry) => {
    const { preview, harm } = entry.forecast;
    const tile = preview && harm > 0 ? tileChosenBy(entry.offer, mario) : undefined;
    return tile ? [{ x: tile.x, y: tile.y, entry }] : [];
  });
}

export const BLOCKED_TEXT = "Mario would be hit, and a badge would block it.";

/** Lists the tiles where a step, a leap or a wait gets Mario a blow that a badge blocks. */
export function blockedTiles(game: Playthrough): Point[] {
  const { mario } = game.view();
  return game.menu().flatMap(({ offer, forecast }) => {
    const tile = forecast.preview?.isBlocked ? tileChosenBy(offer, mario) : undefined;
    return tile ? [{ x: tile.x, y: tile.y }] : [];
  });
}
