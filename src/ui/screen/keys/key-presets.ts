import { DIRECTION_PREFIXES } from "../../../playthrough/keys";
import { USUAL_KEYS, type Bindings } from "./keymap";

export const PRESET_NAMES = ["usual", "laptop"] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

/** The letters that each preset gives to actions, beside their usual keys. */
const PRESETS: Readonly<Record<PresetName, Readonly<Record<string, string>>>> = {
  usual: {},
  laptop: {
    ...{ "north-west": "q", north: "w", "north-east": "e" },
    ...{ west: "a", wait: "s", east: "d" },
    ...{ "south-west": "z", south: "x", "south-east": "c" },
  },
};

/**
 * The player's bindings, with a preset under them. An action whose letter the preset takes moves to
 * its capital. Where a binding is in the way of either, the preset goes without that letter.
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
