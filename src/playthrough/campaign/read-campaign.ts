import { isQuestText, readQuest } from "../../worlds/quests/file/read-quest";
import type { Setup } from "../../worlds/runs/levels";
import { readRun } from "../../worlds/runs/read-run";
import type { Campaign } from "./campaign";
import { QuestCampaign } from "./quest-campaign";
import { RunCampaign } from "./run-campaign";

/** Reads a run's file of either sort. */
export const readCampaign = (text: string, setup: Setup): Campaign =>
  isQuestText(text)
    ? new QuestCampaign(readQuest(text), setup)
    : new RunCampaign(readRun(text), setup);
