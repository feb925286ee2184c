import type { Playthrough } from "../../playthrough/playthrough";
import { inOneGo } from "../../support/task";
import { Memory } from "../memory";
import type { Advice, Reason } from "../reasons";
import { isDeadly, Situation, type Decision, type Goal } from "./situation";

/**
 * These are the reasons for which a playbook holds Mario back. The number is how many turns may
 * bring nothing new before the bot counts as stuck.
 */
const PATIENCE = new Map<Reason, number>([
  ["no-plan", 1],
  ["last-turn", 30],
  ["unsafe", 30],
  ["deadly-way", 30],
  ["retreat", 10],
  ["await-coins", 80],
  ["await-koopas", 80],
]);
const TURNS_REMEMBERED = 120;

/** Holds what the bot remembers of one turn. */
interface Note {
  /** These are Mario's HP and the amounts of all that he owns. */
  readonly assets: readonly number[];
  /** This joins his zone, tile and assets. A turn is idle if its summary has been seen before. */
  readonly summary: string;
  readonly lastAction: string;
  /** This is the id that the playbook chose, which may not be what was played. */
  readonly choice: string;
  /** This is infinite unless the choice holds Mario back. */
  readonly patience: number;
}

/**
 * Plays by a playbook for as long as that gets somewhere. When it is stuck it gives up caution,
 * since a small chance of a win is better than none.
 */
export class PlaybookPlayer {
  private readonly memory = new Memory(TURNS_REMEMBERED, (past) =>
    noteOn(past, this.playbook(situationOf(past))),
  );

  constructor(
    private readonly playbook: Goal,
    /** This goal heads for the win, whatever the risk. */
    private readonly pressOn: Goal,
  ) {}

  choose(game: Playthrough): Advice {
    const situation = situationOf(game);
    const careful = this.playbook(situation);
    const note = noteOn(game, careful);
    this.memory.record(note);
    const givesUpCaution = note.patience < Infinity && isStuck(inOneGo(this.memory.recall(game)));
    const decision = (givesUpCaution ? this.gamble(situation) : undefined) ?? careful;
    return { id: decision?.entry.id ?? "wait", reason: decision?.reason ?? "no-plan" };
  }

  private gamble(situation: Situation): Decision | undefined {
    const bold = this.pressOn(situation);
    if (bold && !situation.isSureToKill(bold.entry))
      return isDeadly(bold.entry) ? { ...bold, reason: "gamble" } : bold;
    return (
      situation.choose("reset", "stuck") ??
      (situation.threat === 0 ? situation.choose("wait", "no-plan") : undefined)
    );
  }
}

const situationOf = (game: Playthrough): Situation => new Situation(game.view(), game.lazyMenu());

function noteOn(game: Playthrough, decision: Decision | undefined): Note {
  const { depth, mario, coins, inventory } = game.view();
  const choice = decision?.entry.id ?? "wait";
  // A cure never holds Mario back, though he may take it for a cautious reason.
  const isCure = /^(consume|drink|reset)/.test(choice);
  const assets = [mario.hp, mario.maxHp, mario.power, coins, inventory.length];
  return {
    assets,
    summary: [depth, mario.x, mario.y, ...assets].join(),
    lastAction: game.lastAction,
    choice,
    patience: (isCure ? undefined : PATIENCE.get(decision?.reason ?? "no-plan")) ?? Infinity,
  };
}

/**
 * Only turns that followed the playbook count, so a player who dawdles is not told to gamble. A bot
 * stays stuck until Mario gains something, or it would turn back at the first danger.
 */
function isStuck(notes: readonly Note[]): boolean {
  const seen = new Set<string>();
  let stuck = false;
  // Each idle turn uses up a share of the patience, and the bot is stuck when the shares reach 1.
  let patienceUsed = 0;
  for (const [index, note] of notes.entries()) {
    const before = notes[index - 1] ?? note;
    const isNew = !seen.has(note.summary);
    seen.add(note.summary);
    const isIdle = !isNew && note.lastAction === before.choice;
    patienceUsed = isIdle ? patienceUsed + 1 / before.patience : 0;
    if (patienceUsed >= 1) stuck = true;
    if (isNew && note.assets.some((amount, at) => amount > (before.assets[at] ?? 0))) stuck = false;
  }
  return stuck;
}
