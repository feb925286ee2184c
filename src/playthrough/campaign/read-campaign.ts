import { isQuestText, readQuest } from "../../worlds/quests/file/read-quest";
import type { Setup } from "../../worlds/levels/setup";
import { readRun } from "../../worlds/runs/read-run";
import type { Campaign } from "./campaign";
import { QuestCampaign } from "./quest-campaign";
import { RunCampaign } from "./run-campaign";

type MakeCampaign = (setup: Setup) => Campaign;

/** To check a run's file is slow, and most games in a list of saves hold the same one. */
let last: { readonly text: string; readonly make: MakeCampaign } | undefined;

/** Reads a run's file of either sort. */
export function readCampaign(text: string, setup: Setup): Campaign {
  if (last?.text !== text) last = { text, make: read(text) };
  return last.make(setup);
}

function read(text: string): MakeCampaign {
  if (isQuestText(text)) {
    const quest = readQuest(text);
    return (setup) => new QuestCampaign(quest, setup);
  }
  const run = readRun(text);
  return (setup) => new RunCampaign(run, setup);
}
