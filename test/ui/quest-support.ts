import { advise } from "../../src/bot/play";
import { bundledWorld } from "../support/bundled";
import { recorded } from "../support/recorded";

export const newQuest = (seed = "1") => recorded(bundledWorld("quest", seed).source, seed);

const isSafe = ({ forecast }) => forecast.harm === 0;
export const winningChoice = (game) =>
  game.view().pick ? undefined : game.menu().find((it) => it.forecast.preview.wins && isSafe(it));

/** Lets the planner play until something holds. */
export function playUntil(game, holds) {
  while (!holds(game)) game.step(advise(game).entry.id);
  return game;
}

export const flat = (text) => text.replace(/\s+/g, " ");
