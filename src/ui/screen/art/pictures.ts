import { Status } from "../../../game/status";
import type { Visible } from "../../../playthrough/tile-view";

/**
 * By kind. Terminals agree on two columns only for one code point that is wide and shown as a
 * picture by default, and that is no newer than Unicode 9, which made such characters wide.
 */
export const PICTURES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ...{ mario: "👨", toad: "👳", peach: "👸" },
    ...{ goomba: "🌰", koopa: "🐢", "dormant-koopa": "🐚", "flying-koopa": "🦅", spiny: "🐡" },
    ...{ "bob-omb": "💣", "hammer-bro": "🔨", thwomp: "🗿", "bill-blaster": "🔭" },
    ...{ "bullet-bill": "🚀", "piranha-plant": "🌹", lakitu: "⛅", "buzzy-beetle": "🐞" },
    ...{ "buzzy-shell": "🔵", "chain-chomp": "🐶", "monty-mole": "🐹", penguin: "🐧" },
    ...{ bully: "🐗", fuzzy: "👾", boo: "👻", "dry-bones": "💀", "bone-pile": "🍖" },
    ...{ magikoopa: "🔮", podoboo: "🔴", "fire-bar": "🌞" },
    ...{ "boom-boom": "🦍", "king-bob-omb": "👑", "chill-bully": "⛄", lakithunder: "⚡" },
    ...{ "king-boo": "🎃", bowser: "🐲" },
    ...{ coin: "💰", key: "🔑", "super-mushroom": "🍄", "power-star": "⭐" },
    ...{ "fire-flower": "🌻", "ice-flower": "💠", feather: "🍃", yoshi: "🥚", badge: "🏅" },
    ...{ exit: "🚪", flag: "🏁", sign: "📜", "warp-pipe": "🚇", sprout: "🌱", sapling: "🌲" },
    ...{ "question-block": "🎁", "pow-block": "💥", "p-switch": "🔘", spring: "🌀" },
    ...{ spikes: "📌", axe: "🔪", wrench: "🔧" },
  }),
);

/** In place of "m!" and "mx". */
export const HERO_FACES = { hurt: "😱", marked: "😟" } as const;

const ALL = new Set([...PICTURES.values(), ...Object.values(HERO_FACES)]);
export const isPicture = (text: string): boolean => ALL.has(text);

/** A world file's own kind has none, since it would pass for its model. */
export function pictureOf(thing: Visible): string | undefined {
  if (thing.appearance.tone === "hero") return PICTURES.get("mario");
  return PICTURES.get(thing.hasCapability(Status.Badge) ? "badge" : thing.kind);
}
