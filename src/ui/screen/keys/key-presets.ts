import { DIRECTION_PREFIXES } from "../../../playthrough/keys";
import { USUAL_KEYS, type Bindings } from "./keymap";

export type PresetName = "usual" | "laptop";

/** The letters that each preset gives to actions, in addition to their usual keys. */
const PRESETS: Readonly<Record<PresetName, Readonly<Record<string, string>>>> = {
  usual: {},
  laptop: {
    ...{ "north-west": "q", north: "w", "north-east": "e" },
    ...{ west: "a", wait: "s", east: "d" },
    ...{ "south-west": "z", south: "x", "south-east": "c" },
  },
};

/**
 * Adds a preset to the player's own bindings, which take precedence. An action whose letter the
 * preset takes moves to that letter's capital. If the player has bound the letter or the capital,
 * the preset leaves that letter alone.
 */
export function withPreset(preset: PresetName, own: Bindings): Bindings {
  const bindings = new Map(own);
  const isBound = (key: string): boolean => [...own.values()].flat().includes(key);
  const usual = new Map([...USUAL_KEYS, ["leap", DIRECTION_PREFIXES.leap]]);
  for (const [name, letter] of Object.entries(PRESETS[preset])) {
    const capital = letter.toUpperCase();
    const [ousted] = [...usual].find(([other, key]) => key === letter && !own.has(other)) ?? [];
    if (own.has(name) || isBound(letter) || (ousted && isBound(capital))) continue;
    bindings.set(name, [letter, usual.get(name) ?? letter]);
    if (ousted)
      bindings.set(ousted, ousted === "leap" && !isBound(" ") ? [" ", capital] : [capital]);
  }
  return bindings;
}
