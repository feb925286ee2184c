import { LIMITS } from "../../../support/limits";
import type { FaultList } from "../../../support/toml/fault-list";
import type { KeyPath } from "../../../support/toml/positions";
import { unknown } from "../../../support/user-text";
import { readRules } from "../../reading/numbers";
import { effectOf } from "../road/kind-refs";
import type { Quest, WrittenTerms } from "./quest-file";
import { findRoomFaults } from "./room-faults";

/**
 * Finds the faults of form that the schema cannot. A quest with such a fault does not open, and every
 * save holds its quest's text, so a later test of what old quests could hold belongs in the checker.
 */
export function findQuestFaults(quest: Quest, faults: FaultList): void {
  findPoolFaults(quest, faults);
  findHeroFaults(quest, faults);
  findPlaceFaults(quest, faults);
  findRoomFaults(quest, faults);
  quest.bargain.forEach(({ gain, cost }, index) => {
    findTermsFaults(gain, ["bargain", index, "gain"], quest, faults);
    findTermsFaults(cost, ["bargain", index, "cost"], quest, faults);
  });
  findRankFaults(quest, faults);
  const { shop } = quest;
  if (shop["buy-back"] > Math.min(shop["badge-price"], shop["rare-price"]))
    faults.add(["shop", "buy-back"], "Toad cannot pay more for a badge than he asks for one");
}

function findPoolFaults(quest: Quest, faults: FaultList): void {
  const { pools } = quest;
  const pooled: string[] = [];
  for (const key of ["badges", "rare-badges", "power-ups"] as const) {
    pools[key].forEach((id, index) => {
      const path = ["pools", key, index];
      requireItem(id, key === "power-ups" ? "power-up" : "badge", path, quest, faults);
      if (pooled.includes(id)) faults.add(path, `${id} is in the pools twice`);
      pooled.push(id);
    });
  }
  for (const [id, needed] of pools.needs) {
    const stray = [id, ...needed].find((name) => !pooled.includes(name));
    if (stray) faults.add(["pools", "needs", id], unknown("badge of the pools", stray, pooled));
  }
}

function findHeroFaults(quest: Quest, faults: FaultList): void {
  const names = quest.content.edition.heroes.map(({ name }) => name);
  for (const [name, hero] of Object.entries(quest.heroes)) {
    if (!names.includes(name)) faults.add(["heroes", name], unknown("hero", name, names));
    for (const slot of ["power-up", "talent"] as const) {
      const id = hero[slot];
      if (id !== undefined) requireItem(id, slot, ["heroes", name, slot], quest, faults);
    }
  }
}

function findPlaceFaults({ place, world, content }: Quest, faults: FaultList): void {
  const ids = world.map(({ id }) => id);
  const goals = content.edition.goals.map(({ name }) => name);
  place.forEach(({ worlds, finale, rules }, index) => {
    const path = ["place", index];
    for (const id of worlds)
      if (!ids.includes(id)) faults.add([...path, "worlds"], unknown("world", id, ids));
    if (!goals.some((goal) => goal === finale))
      faults.add([...path, "finale"], unknown("goal", finale, goals));
    readRules(rules, content.edition, faults, [...path, "rules"]);
  });
}

function findRankFaults(quest: Quest, faults: FaultList): void {
  let { hearts } = quest.start;
  quest.rank.forEach(({ about, cost }, index) => {
    const path = ["rank", index, "cost"];
    findTermsFaults({ ...cost, about }, path, quest, faults);
    hearts -= cost.hearts + cost.maxHearts;
    if (hearts < 1) faults.add(path, "the ranks up to this one leave Mario no heart");
    if (cost.badges + cost.rareBadges > 0)
      faults.add(path, "a rank cannot cost a badge, since Mario starts with none");
  });
}

function findTermsFaults(
  terms: WrittenTerms,
  path: KeyPath,
  quest: Quest,
  faults: FaultList,
): void {
  readRules(terms.rules, quest.content.edition, faults, [...path, "rules"]);
  const needsWords = terms.traits + terms.haste + Object.keys(terms.rules).length > 0;
  if (needsWords && terms.about === undefined)
    faults.add(path, `a change to rules, traits or haste needs an "about" that tells the player`);
  if (path.at(-1) === "cost" && terms.rareBadges > 0)
    faults.add([...path, "rare-badges"], `a cost takes any badge; write "badges"`);
  if (path.at(-1) === "gain" && quest.start.slots + terms.slots > LIMITS.slots)
    faults.add([...path, "slots"], `this is more than the limit of ${LIMITS.slots} slots`);
}

/** Adds a fault unless `id` is an item whose effect goes in this slot. */
function requireItem(
  id: string,
  slot: string,
  path: KeyPath,
  { content }: Quest,
  faults: FaultList,
): void {
  const fitting = content.kinds.filter((kind) => effectOf(kind)?.slot === slot).map((it) => it.id);
  if (!fitting.includes(id)) faults.add(path, unknown(slot, id, fitting));
}
