import { isCoin, isKey } from "../../../bot/item-tests";
import type { Point } from "../../../engine/geometry";
import { Status } from "../../../game/status";
import { directionOfKey } from "../../../playthrough/choices";
import type { View } from "../../../playthrough/view";
import type { Keymap } from "../keys/keymap";

/** A destination that travel offers by a letter. */
export interface Destination {
  readonly name: string;
  /** The keys that choose it. The screen shows only the first. */
  readonly keys: readonly [string, ...string[]];
  /** The tiles among which the player chooses, if the nearest is not always the right one. */
  readonly choices?: readonly Point[];
  /** The zone has no such place. It is not listed, and its key only says so. */
  readonly isAbsent?: boolean;
}

export const isDirectionKey = (key: string, keymap: Keymap): boolean =>
  directionOfKey(keymap.meaning(key) ?? "") !== undefined;

const place = (key: string, name: string): Destination => ({ name, keys: [key] });
const [COINS, TOAD, PIPE] = [place("c", "coin"), place("t", "toad"), place("p", "pipe")];

export const classicDestinations = (): Destination[] => [COINS, TOAD, place("f", "fountain"), PIPE];

export function adventureDestinations(view: View, keymap: Keymap): Destination[] {
  // If the player has bound one of these letters to a direction, only its capital travels.
  const yieldingToDirections = (key: string, name: string): Destination => {
    const capital = key.toUpperCase();
    return { name, keys: isDirectionKey(key, keymap) ? [capital] : [key, capital] };
  };
  const ends = view.findTiles(({ ground }) => ground.hasCapability(Status.Finish));
  const end = ends[0]?.ground.kind ?? "flag";
  const wayOut =
    end === "flag" ? place("f", end) : { ...yieldingToDirections("e", end), choices: ends };
  const items = view.features.flatMap((tile) => tile.items);
  return [
    { ...yieldingToDirections("k", "key"), isAbsent: !items.some(isKey) },
    { ...wayOut, isAbsent: ends.length === 0 },
    { ...COINS, isAbsent: !items.some(isCoin) },
    { ...TOAD, isAbsent: !view.actors.some((actor) => actor.hasCapability(Status.Trader)) },
    { ...PIPE, isAbsent: !view.features.some(({ facts }) => facts.pipe) },
  ];
}
