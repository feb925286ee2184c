import type { GameOptions } from "../api";
import { refuse } from "../support/input-error";
import { unknown } from "../support/user-text";

const isText = (value: unknown): boolean => typeof value === "string";
const TEXT = { fits: isText, is: "text" };
const COUNT = {
  fits: (value: unknown): boolean => Number.isInteger(value) && Number(value) >= 1,
  is: "a whole number from 1",
};

const OPTIONS: Readonly<Record<keyof GameOptions, typeof TEXT>> = {
  map: TEXT,
  world: { fits: isText, is: "the text of a world file" },
  seed: { fits: (value) => isText(value) || Number.isFinite(value), is: "text or a number" },
  hero: TEXT,
  rank: COUNT,
  level: COUNT,
};

/** Checks the options at run time, for callers in plain JavaScript. */
export function checkOptions(options: unknown): void {
  if (typeof options !== "object" || options === null || Array.isArray(options))
    refuse(`newGame takes an object, such as { map: "classic", seed: "1" }`);
  const names = Object.keys(OPTIONS);
  for (const [name, value] of Object.entries(options)) {
    if (!names.includes(name)) refuse(unknown("option", name, names));
    const { fits, is } = OPTIONS[name as keyof GameOptions];
    if (value !== undefined && !fits(value)) refuse(`${name} must be ${is}`);
  }
  const { map, world }: GameOptions = options;
  if (map !== undefined && world !== undefined) refuse("give a map or a world, not both");
}
