import { stepsBetween } from "../engine/geometry";
import type { Offer } from "../game/offers";
import { opensBlock } from "../game/world/copy";
import { LIMITS } from "../support/limits";
import { tileChosenBy } from "./menu-entry";
import type { MenuEntry, Playthrough } from "./playthrough";
import type { View } from "./view";

// A choice corners Mario if it costs nothing now, and every choice after it but the reset hurts.
// Finding out plays two turns ahead on copies, so only a front end that shows the warning asks.

const warnedMenus = new WeakMap<readonly MenuEntry[], readonly MenuEntry[]>();

/**
 * Returns the turn's menu. If `warns` is true, its entries say whether they corner Mario. Like a
 * view, it is valid only until the next step.
 */
export function warnedMenu(game: Playthrough, warns = true): readonly MenuEntry[] {
  const menu = game.menu();
  if (!warns || !allowsWarning(game)) return menu;
  const warned = warnedMenus.get(menu) ?? withCorners(menu, game);
  warnedMenus.set(menu, warned);
  return warned;
}

/**
 * Dice make the next turn unknown, in a puzzle the warning would give the answer away, and the higher
 * ranks of a quest do without it.
 */
function allowsWarning(game: Playthrough): boolean {
  if (game.content.edition.hasDice || game.plan.par !== undefined) return false;
  if (game.plan.pick || game.plan.level?.quest?.warnsOfCorners === false) return false;
  const tiles = game.plan.zones.reduce((sum, { grounds }) => sum + grounds.length, 0);
  return tiles <= LIMITS.cornerTiles && game.view().thingCount <= LIMITS.cornerThings;
}

/** Each entry works out `corners` when it is first read, since a screen shows only some of them. */
function withCorners(menu: readonly MenuEntry[], game: Playthrough): MenuEntry[] {
  const playable = game.choices();
  return menu.map((entry) => {
    if (entry.forecast.harm > 0 || !playable.includes(entry.id)) return entry;
    let corners: boolean | undefined;
    return {
      ...entry,
      get corners() {
        return (corners ??= leavesNoSafeChoice(entry.id, game));
      },
    };
  });
}

/** Whether every choice after this one hurts, except the reset. It stops at the first that does not. */
export function leavesNoSafeChoice(id: string, game: Playthrough): boolean {
  const trial = game.forkAfter(id);
  if (trial.isOver) return false;
  // The first reply is nearly always safe, so it is played on the same copy, which saves another.
  const events = trial.step(likeliestReply(trial));
  if (!trial.wasWounded && !opensBlock(events, game.content)) return false;
  return safestFirst(game.forkAfter(id)).every(({ forecast }) => forecast.harm > 0);
}

/** Where waiting looks safe, it saves building the menu. */
function likeliestReply(game: Playthrough): string {
  const isCalm = guessRisk({ type: "wait" }, game.view()) === 0;
  return (isCalm ? undefined : safestFirst(game)[0]?.id) ?? "wait";
}

function safestFirst(game: Playthrough): MenuEntry[] {
  const view = game.view();
  const playable = game.choices();
  return game
    .lazyMenu()
    .filter(({ id }) => id !== "reset" && playable.includes(id))
    .map((entry) => ({ entry, risk: guessRisk(entry.offer, view) }))
    .sort((a, b) => a.risk - b.risk)
    .map(({ entry }) => entry);
}

/** Guesses how likely a choice is to hurt. The guess only orders the search, and may be wrong. */
function guessRisk(offer: Offer, view: View): number {
  // Nobody else moves after a stomp.
  if (offer.type === "leap" && offer.target) return -1;
  const end = tileChosenBy(offer, view.mario) ?? view.mario;
  const beside = view.enemies.filter((enemy) => stepsBetween(enemy, end) <= 1);
  return beside.length + Number(view.tileAt(end).isMarked);
}
