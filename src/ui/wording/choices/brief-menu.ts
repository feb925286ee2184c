import type { MenuEntry } from "../../../playthrough/playthrough";
import { CORNERED } from "./corners";
import { fullLabel, plainLabel, warning } from "./labels";
import { DIRECTION_NAMES } from "../names";
import { THROWS } from "../events/perks";

const SHARED_VERBS = ["Walk", "Leap", "Glide", ...Object.values(THROWS).map(({ label }) => label)];

/**
 * Gives the menu in few lines. Choices that differ only in their direction share a line, as do
 * those that corner Mario, and those that are sure to hurt in the same way. Every other label names
 * its direction, since there may be no map to see.
 */
export function briefMenu(menu: readonly MenuEntry[]): string[] {
  const harmless = new Map<string, string[]>();
  const hurting = new Map<string, string[]>();
  const cornering = new Map<string, string[]>();
  const others: string[] = [];
  const add = (lines: Map<string, string[]>, head: string, choice: string): void =>
    void lines.set(head, [...(lines.get(head) ?? []), choice]);
  for (const entry of menu) {
    const { key, offer, forecast } = entry;
    const label = fullLabel(entry);
    const way = "direction" in offer ? DIRECTION_NAMES[offer.direction] : undefined;
    const verb = way && SHARED_VERBS.find((shared) => plainLabel(entry) === `${shared} ${way}`);
    if (verb && label === `${verb} ${way}`) add(harmless, verb, `${key} ${way}`);
    else if (
      forecast.preview &&
      (verb ?? offer.type === "wait") &&
      (forecast.harm > 0 || entry.corners)
    ) {
      const { flag, text } = entry.corners ? CORNERED : warning(forecast);
      add(
        entry.corners ? cornering : hurting,
        `${flag}, ${text}`,
        `${key} ${verb === "Walk" ? way : plainLabel(entry).toLowerCase()}`,
      );
    } else others.push(`${key}: ${label}${way && !label.includes(way) ? `, ${way}` : ""}`);
  }
  const lines = (groups: Map<string, string[]>): string[] =>
    [...groups].map(([head, choices]) => `${head}: ${choices.join(", ")}.`);
  return [...lines(harmless), ...others, ...lines(cornering), ...lines(hurting)];
}
