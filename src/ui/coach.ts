import type { HistoryNode } from "../playthrough/history";
import type { UndoablePlaythrough } from "../playthrough/undoable-playthrough";
import { tipsFor, type Controls, type Tip } from "./wording/quest/tips";

/** The tips that a player has been given, in this session or before. */
export interface TipMemory {
  has(id: string): boolean;
  /** To add a tip again changes nothing. */
  add(id: string): void;
}

/** A player who ignores a verb's tip this often is left in peace. */
const MOST_REPEATS = 3;
/** As a room begins there are no messages, which leaves so many lines of 80 columns to the tips. */
const LINES_AT_START = 3;

const linesIn = (tips: readonly Tip[]): number =>
  tips.reduce((sum, { text }) => sum + Math.ceil(text.length / 80), 0);

/** Chooses which tips to give at each turn, so that each is given until it is learnt, and no longer. */
export class Coach {
  private given: { at: HistoryNode; tips: readonly Tip[] } | undefined;
  private readonly repeats = new Map<string, number>();

  constructor(private readonly memory: TipMemory) {}

  /** The answer stays the same until the game moves on. Only then do its tips count as read. */
  tipsAt(game: UndoablePlaythrough, controls: Controls): string[] {
    if (!game.plan.level?.quest) return [];
    if (this.given?.at !== game.history) {
      this.learnFrom(game);
      const fresh = new Map(tipsFor(game, controls).map((tip) => [tip.id, tip]));
      const tips = [...fresh.values()].filter(({ id }) => !this.memory.has(id));
      const room = game.hasEnteredLevel ? LINES_AT_START : 0;
      const fits = (_: Tip, at: number): boolean =>
        at === 0 || linesIn(tips.slice(0, at + 1)) <= room;
      this.given = { at: game.history, tips: tips.filter(fits) };
    }
    return this.given.tips.map(({ text }) => text);
  }

  private learnFrom({ lastAction, events }: UndoablePlaythrough): void {
    // Whoever has found a verb by himself needs no tip for it. A leap's tip is about the stomp.
    const [verb = ""] = lastAction.split(":");
    const hasStomped = events.some(({ type }) => type === "stomped");
    if (verb === "shove" || verb === "throw" || (verb === "leap" && hasStomped))
      this.memory.add(verb);
    for (const { id, teachesVerb } of this.given?.tips ?? []) {
      const times = (this.repeats.get(id) ?? 0) + 1;
      this.repeats.set(id, times);
      if (!teachesVerb || times >= MOST_REPEATS) this.memory.add(id);
    }
  }
}
