import { adventure } from "./support";

const POWER_UPS = ["fire-flower", "ice-flower", "feather", "yoshi"];
const idOf = (name) => (POWER_UPS.includes(name) || name.includes("-") ? name : `${name}-badge`);

/** The rules of the quest that bear on a build. */
export const BUILD_RULES = {
  "charges.most": 3,
  "chain.bred": 1,
  "hero.quirks": 0,
  "enemies.wake-range": 99,
};

/** A room with charges, in which Mario wears some badges, a talent or a power-up. */
export const build = (names, picture, { rules = {}, legend = {}, ...options } = {}) =>
  adventure(picture, {
    ...options,
    rules: { ...BUILD_RULES, ...rules },
    legend: { m: ["mario", { wears: names.split(" ").filter(Boolean).map(idOf) }], ...legend },
  });

export const chargesOf = (game) => game.view().charges.now;
