import { EDITIONS } from "../../../editions/editions";
import { refuse } from "../../../support/input-error";
import type { FaultList } from "../../../support/toml/fault-list";
import { readRunFile } from "../../levels/read-run-file";
import { findQuestFaults } from "./quest-faults";
import { QuestFile, type Quest } from "./quest-file";

/** Tells a quest's file from that of a run with exits, which has no places. */
export const isQuestText = (text: string): boolean => /^[ \t\ufeff]*\[\[ *place *\]\]/m.test(text);

/** Lists all faults of form, and returns the quest only if there are none. */
export function readQuestLeniently(text: string): { quest: Quest | undefined; faults: FaultList } {
  const { file, faults } = readRunFile(text, QuestFile, EDITIONS);
  if (file) findQuestFaults(file, faults);
  return { quest: faults.count === 0 ? file : undefined, faults };
}

export function readQuest(text: string): Quest {
  const { quest, faults } = readQuestLeniently(text);
  faults.throwFirst();
  return quest ?? refuse("this is no quest");
}
