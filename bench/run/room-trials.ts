// This script prints what is wrong with the quest's rooms for as many seeds as its argument says.
import { RUNS } from "../../src/cli/files/bundled";
import { QUEST } from "../../src/playthrough/worlds";
import { readQuest } from "../../src/worlds/quests/file/read-quest";
import { tour } from "../../src/worlds/quests/tour";
import { canBeFinished, farmIn, faultsOf } from "./audit";
import { FIRST_UNTUNED_SEED, HEROES } from "./bundled-run";

export interface RoomAudit {
  rooms: number;
  readonly unsound: string[];
  readonly unfinished: string[];
  readonly farmed: string[];
}

/** This outlasts every clock but a boss's, and so brings Lakitu. */
const LOITERING = 60;

const bundled = readQuest(RUNS.read(QUEST));
const quest = { ...bundled, start: { ...bundled.start, hearts: 99 } };
const audit: RoomAudit = { rooms: 0, unsound: [], unfinished: [], farmed: [] };
const tried = new Set<string>();

for (let index = 0; index < Number(process.argv[2]); index++) {
  const seed = String(FIRST_UNTUNED_SEED + index);
  // The seeds take the ranks and the heroes in turn, so that each pair comes up.
  const rank = 1 + (index % quest.rank.length);
  const hero = HEROES[Math.floor(index / quest.rank.length) % HEROES.length];
  for (const { room, journey, sourceWith } of tour(quest, seed, { rank, hero })) {
    const bare = sourceWith([]);
    if (tried.has(bare.text)) continue;
    tried.add(bare.text);
    audit.rooms++;
    const name = `${room.summary.name} (${room.summary.goal}) at stop ${journey.number} of ${seed}`;
    audit.unsound.push(...faultsOf(bare).map((fault) => `${name}: ${fault}`));
    if (!canBeFinished(bare)) audit.unfinished.push(name);
    const gain = farmIn(sourceWith(journey.mario.worn), LOITERING);
    if (gain) audit.farmed.push(`${name}: ${gain}`);
  }
}
console.log(JSON.stringify(audit));
