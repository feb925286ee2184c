import { adviseInSteps } from "../../../bot/play";
import type { SimpleReason, Reason } from "../../../bot/reasons";
import type { Playthrough } from "../../../playthrough/playthrough";
import { inOneGo, type Work } from "../../../support/task";
import { labelOf } from "./labels";
import { count, withHeroName, the } from "../names";

const MOTIVES: Readonly<Record<SimpleReason, string>> = {
  wins: "that wins the game",
  "last-turn": "this turn could be Mario's last",
  hounded: "it heals Mario and clears out his pursuers",
  "last-resort": "nothing else can save Mario",
  hazard: "staying here hurts",
  hurt: "Mario is hurt",
  unsafe: "it is not safe here",
  "deadly-way": "the way ahead could kill Mario",
  gamble: "I have no plan that is safe, and this way needs luck",
  "no-plan": "I have no plan from here",
  stuck: "nothing else gets Mario anywhere",
  cornered: "I see no way on from here, so undo or begin again",
  pursued: "it will only follow if Mario runs",
  "key-bearer": "the key must be won",
  key: "the key frees Peach",
  captive: "Peach is waiting for the key",
  onward: "the key is beyond the pipe",
  retreat: "Mario must heal before he fights for the key",
  "too-small": "Bowser hits too hard for a small Mario",
  mushrooms: "mushrooms add HP, and a spare one is a full heal",
  shell: "every shell holds a mushroom",
  koopa: "a beaten Koopa leaves a shell with a mushroom",
  "await-koopas": "mature trees will breed Koopas, whose shells hold mushrooms",
  "await-coins": "saplings will soon drop coins",
  "await-fountain": "the fountain will soon run again",
  wrench: "fists will not beat a Koopa",
  bottle: "the fountains need a bottle",
  "power-water": "power water makes every blow harder, for good",
  "health-water": "health water heals anywhere",
  star: "with a star, one hit fells Bowser",
  "star-fading": "it is about to fade",
  "star-strike": "one hit will now fell Bowser",
  "clear-pipe": "the pipe must be free before the star is bought",
  chance: "the dice say so",
  "no-win": "no win is left from here, so undo or begin again",
  "least-harm": "every way costs a heart, and this one leaves Mario best placed",
  escape: "staying here would hurt",
  heal: "Mario gets a heart back",
  gain: "there is something to pick up that way",
  nearer: "it leads safely toward the goal",
  timing: "it leaves Mario best placed for what they do next",
  "best-stop": "it offers the most for the least risk",
  "best-badge": "it adds the most to the build",
  "weakest-badge": "it adds the least to the build",
  "good-deal": "it gives more than it costs",
  "no-use": "nothing else here is worth its cost",
};

function reasonText(reason: Reason): string {
  if (typeof reason === "string") return MOTIVES[reason];
  if ("winsIn" in reason)
    return reason.winsIn === 1 ? MOTIVES.wins : `it wins in ${reason.winsIn} turns`;
  if ("leavesIn" in reason) return `the next level is ${count(reason.leavesIn, "turn")} away`;
  if ("savesFor" in reason) return `${the(reason.savesFor)} costs $${reason.price}`;
  const enemies = count(reason.defeats, "enemy", "enemies");
  return reason.within === 1
    ? `it defeats ${enemies}`
    : `${enemies} can then be defeated within ${reason.within} turns`;
}

export interface Hint {
  readonly text: string;
  /** The hint as data for programs. There is none once the game is over. */
  readonly data?: { readonly id: string; readonly why: string };
}

export const hintFor = (game: Playthrough): Hint => inOneGo(hintInSteps(game, (key) => key));

export function* hintInSteps(game: Playthrough, showKey: (key: string) => string): Work<Hint> {
  const decision = yield* adviseInSteps(game);
  if (!decision) return { text: "The game is over, so there is nothing to advise." };
  const { id, key, offer } = decision.entry;
  const why = withHeroName(reasonText(decision.reason), game.content);
  const shown = showKey(key);
  return {
    text: `Hint${shown && ` (${shown})`}: ${labelOf(offer).action}: ${why}.`,
    data: { id, why },
  };
}
