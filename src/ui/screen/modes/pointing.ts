import {
  areInLine,
  directionTo,
  samePoint,
  stepsBetween,
  type Point,
} from "../../../engine/geometry";
import { warnedMenu } from "../../../playthrough/corners";
import { DIRECTION_KEYS } from "../../../playthrough/keys";
import type { MenuEntry, Playthrough } from "../../../playthrough/playthrough";
import { hasPreviews, previewOf, type Preview } from "../../../playthrough/preview";
import type { Keymap } from "../keys/keymap";
import type { Target } from "../scene";
import type { GameContext } from "./game-context";

// These functions tie choices to places on the screen. A click and a preview both use them, so that
// pointing shows just what a click would play.

/** Previews a choice of the present turn. There is no preview of one that cannot be played. */
export function previewChoice({ game, settings }: GameContext, id?: string): Preview | undefined {
  if (id === undefined || !hasPreviews(game) || !game.choices().includes(id)) return undefined;
  const entry = warnedMenu(game, settings.corners).find((offered) => offered.id === id);
  return entry && previewOf(entry, game);
}

/** Returns the tile where a leap lands or a throw ends, coloured by its outcome. */
export function targetOf(entry: MenuEntry, key: string): Target[] {
  const {
    offer,
    forecast: { harm, preview },
  } = entry;
  const end = preview?.events.find((event) => event.type === "leapt" || event.type === "threw");
  if (!preview || !end) return [];
  if (entry.corners) return [{ x: end.x, y: end.y, key, role: "treasure", overlay: "corners" }];
  if (preview.isBlocked) return [{ x: end.x, y: end.y, key, role: "magic", overlay: "blocked" }];
  const falls = preview.defeats + preview.uncountedDefeats.length;
  const gains = preview.wins || falls > 0 || ("target" in offer && offer.target);
  return [{ x: end.x, y: end.y, key, role: harm > 0 ? "danger" : gains ? "good" : "key" }];
}

/**
 * Finds the choice that a tile stands for: a stomp on it, or else the action toward it if it is
 * beside Mario. While a prefix is being aimed, it is the leap or throw that ends on it or passes it.
 */
export function choiceAt(tile: Point, game: Playthrough, aimed?: string): MenuEntry | undefined {
  const { mario } = game.view();
  const menu = game.menu();
  if (samePoint(tile, mario) || !areInLine(tile, mario)) return undefined;
  const steps = stepsBetween(tile, mario);
  const toward = menu.find(
    ({ key }) => key === (aimed ?? "") + DIRECTION_KEYS[directionTo(mario, tile)],
  );
  if (aimed) {
    const [end] = toward ? targetOf(toward, aimed) : [];
    return end && steps <= stepsBetween(end, mario) ? toward : undefined;
  }
  const stomp = menu.find(
    ({ offer }) => offer.type === "leap" && offer.target && samePoint(offer.to, tile),
  );
  return stomp ?? (steps === 1 ? toward : undefined);
}

/** Finds the choice that a button of the turn's menu plays, given the keys that it presses. */
export function choiceUnderButton(
  [first = "", ...rest]: readonly string[],
  { game, keymap }: { readonly game: Playthrough; readonly keymap: Keymap },
  aimed = "",
): MenuEntry | undefined {
  const typed = aimed + (keymap.meaning(first) ?? "") + rest.join("");
  return game.menu().find(({ key }) => key === typed);
}
