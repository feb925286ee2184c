import { chooseWorld } from "../../src/cli/files/world-choice";
import { TestGame } from "./play";

const choices = new Map();

export function bundledWorld(map, seed = "1") {
  if (!choices.has(map)) choices.set(map, chooseWorld(map));
  return choices.get(map).forSeed(seed);
}

export const bundledGame = (map, seed = "1") => new TestGame(bundledWorld(map, seed).plan, seed);

export const seeds = (count, first = 1) =>
  Array.from({ length: count }, (_, index) => String(first + index));
