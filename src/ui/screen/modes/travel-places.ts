import { isCoin, isKey } from "../../../bot/item-tests";
import type { Point } from "../../../engine/geometry";
import { Status } from "../../../game/status";
import { directionOfKey } from "../../../playthrough/choices";
import type { View } from "../../../playthrough/view";
import type { Keymap } from "../keys/keymap";

/** What travel offers by a letter. */
export interface Destination {
  readonly name: string;
  /** The first is shown. */
  readonly keys: readonly [string, ...string[]];
  /** The tiles to choose from, where the nearest will not do. */
  readonly choices?: readonly Point[];
  /** It is not shown, and its key only says that there is none. */
  readonly isAbsent?: boolean;
}

export const steers = (key: string, keymap: Keymap): boolean =>
  directionOfKey(keymap.meaning(key) ?? "") !== undefined;

const place = (key: string, name: string): Destination => ({ name, keys: [key] });
const [COINS, TOAD, PIPE] = [place("c", "coin"), place("t", "toad"), place("p", "pipe")];

export const classicDestinations = (): Destination[] => [COINS, TOAD, place("f", "fountain"), PIPE];

export function adventureDestinations(view: View, keymap: Keymap): Destination[] {
  // These came after players could bind keys, so they leave a letter to the cursor.
  const later = (key: string, name: string): Destination => {
    const capital = key.toUpperCase();
    return { name, keys: steers(key, keymap) ? [capital] : [key, capital] };
  };
  const ends = view.findTiles(({ ground }) => ground.hasCapability(Status.Finish));
  const end = ends[0]?.ground.kind ?? "flag";
  const wayOut = end === "flag" ? place("f", end) : { ...later("e", end), choices: ends };
  const items = view.features.flatMap((tile) => tile.items);
  return [
    { ...later("k", "key"), isAbsent: !items.some(isKey) },
    { ...wayOut, isAbsent: ends.length === 0 },
    { ...COINS, isAbsent: !items.some(isCoin) },
    { ...TOAD, isAbsent: !view.actors.some((actor) => actor.hasCapability(Status.Trader)) },
    { ...PIPE, isAbsent: !view.features.some(({ facts }) => facts.pipe) },
  ];
}
