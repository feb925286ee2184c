import type { OpenPick, PickOption } from "../game/picks";
import type { Advice } from "./reasons";

/** The sorts of option that the bot takes, the most welcome first. */
const PREFERENCE: readonly PickOption["type"][] = ["leave", "room", "give-up", "badge", "pass"];

/** Chooses an option of a pick. */
export function choosePick({ options }: OpenPick): Advice {
  const wanted = PREFERENCE.map((type) => options.findIndex((option) => option.type === type));
  return { id: `choose:${(wanted.find((index) => index >= 0) ?? 0) + 1}`, reason: "onward" };
}
