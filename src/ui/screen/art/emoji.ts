import { Status } from "../../../game/status";
import type { Visible } from "../../../playthrough/tile-view";

/**
 * The emoji of each kind. Terminals agree that an emoji takes two columns only if it is one code
 * point, wide and shown as a picture by default, and no newer than Unicode 9.
 */
export const EMOJI: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ...{ mario: "👨", toad: "👳", peach: "👸" },
    ...{ goomba: "🌰", koopa: "🐢", "dormant-koopa": "🐚", "flying-koopa": "🦅", spiny: "🐡" },
    ...{ "bob-omb": "💣", "hammer-bro": "🔨", thwomp: "🗿", "bill-blaster": "🔭" },
    ...{ "bullet-bill": "🚀", "piranha-plant": "🌹", lakitu: "⛅", "buzzy-beetle": "🐞" },
    ...{ "buzzy-shell": "🔵", "chain-chomp": "🐶", "monty-mole": "🐹", penguin: "🐧" },
    ...{ bully: "🐗", fuzzy: "👾", boo: "👻", "dry-bones": "💀", "bone-pile": "🍖" },
    ...{ magikoopa: "🔮", podoboo: "🔴", "fire-bar": "🌞" },
    ...{ snifit: "🔫", "shield-guy": "🔰", "fishin-boo": "🎣" },
    ...{ "boom-boom": "🦍", "king-bob-omb": "👑", "chill-bully": "⛄", lakithunder: "⚡" },
    ...{ "king-boo": "🎃", bowser: "🐲", "raging-boom-boom": "👹", "big-bob-omb": "🎱" },
    ...{ coin: "💰", key: "🔑", "super-mushroom": "🍄", "power-star": "⭐" },
    ...{ "fire-flower": "🌻", "ice-flower": "💠", feather: "🍃", yoshi: "🥚", badge: "🏅" },
    ...{ exit: "🚪", flag: "🏁", sign: "📜", "warp-pipe": "🚇", sprout: "🌱", sapling: "🌲" },
    ...{ "question-block": "🎁", "pow-block": "💥", "p-switch": "🔘", spring: "🌀" },
    ...{ thief: "🐰", nest: "🍯", "red-coin": "🍎", incoming: "🔻", "rising-lava": "🌋" },
    ...{ spikes: "📌", axe: "🔪", wrench: "🔧" },
    ...{ "empty-shell": "🌕", "cherry-bomb": "🍒" },
  }),
);

/** These replace "m!" (waiting would hurt the hero) and "m]" (an enemy has marked his tile). */
export const HERO_FACES = { hurt: "😱", marked: "😟" } as const;

const ALL = new Set([...EMOJI.values(), ...Object.values(HERO_FACES)]);
export const isEmoji = (text: string): boolean => ALL.has(text);

/**
 * A kind that a world file defines gets no emoji, or it would look like the kind it is based on.
 */
export function emojiOf(thing: Visible): string | undefined {
  if (thing.appearance.tone === "hero") return EMOJI.get("mario");
  return EMOJI.get(thing.hasCapability(Status.Badge) ? "badge" : thing.kind);
}
