import * as v from "valibot";
import { splitLines } from "../../support/user-text";
import { fullSeed } from "../campaign/campaign";
import { parseJsonLine } from "../game-file/format";
import { heartsLostIn } from "../game-file/past-turns";
import type { RecordedPlaythrough } from "../game-file/recorded-playthrough";
import { Count } from "../snapshot/schema";
import { puzzleVersion } from "./puzzles";
import { featsOf } from "./earned-feats";
import { isAssisted, isScored, pointsOf } from "./points";

const Line = { format: v.literal(1), id: v.string() };
const Score = v.object({
  ...Line,
  outcome: v.picklist(["won", "lost"]),
  cause: v.nullable(v.string()),
  turns: Count,
  enemies: Count,
  coins: Count,
  undos: Count,
  seed: v.string(),
  map: v.string(),
  date: v.pipe(v.string(), v.isoTimestamp()),
  // The first release wrote none of the fields below.
  hints: v.optional(Count),
  /** The checksum of the last state. Copies of a game share its id, so this tells their ends apart. */
  sum: v.optional(v.string()),
  // Only a puzzle has these. Older lines lack the last two.
  par: v.optional(Count),
  /** The fingerprint of the puzzle's file. */
  version: v.optional(v.string()),
  heartsLost: v.optional(Count),
  // Only a run has the fields below.
  hero: v.optional(v.string()),
  rank: v.optional(Count),
  level: v.optional(Count),
  points: v.optional(Count),
  assisted: v.optional(v.boolean()),
  // Only a quest has these. A badge or a feat that only a later release knows is kept.
  badges: v.optional(v.array(v.string())),
  feats: v.optional(v.array(v.string())),
});
/** This line says that an ending was undone. `of` is that ending's date, by default the latest. */
const Withdrawal = v.object({ ...Line, outcome: v.literal("playing"), of: v.optional(v.string()) });
const ScoreLine = v.variant("outcome", [Score, Withdrawal]);

export type Score = v.InferOutput<typeof Score>;
export type ScoreLine = v.InferOutput<typeof ScoreLine>;

export interface ScoreTable {
  /** The best score comes first. */
  readonly scores: readonly Score[];
  readonly badLines: readonly number[];
}

/** Returns the score of a finished game, or undefined if it goes on or is practice. */
export function scoreOf(game: RecordedPlaythrough, date: string): Score | undefined {
  const view = game.view();
  const { outcome, causeOfDeath, turn, enemiesDefeated, coinsEarned, level } = view;
  if (outcome === "playing" || !isScored(game.header)) return undefined;
  const { header, undos, hints } = game;
  const { id, seed, map } = header;
  const { par } = game.plan;
  const figures = { turns: turn, enemies: enemiesDefeated, coins: coinsEarned, undos };
  return {
    format: 1,
    id,
    outcome,
    cause: causeOfDeath ?? null,
    ...figures,
    seed: fullSeed(game.plan, seed),
    map,
    date,
    hints,
    sum: game.sum(),
    ...(par !== undefined && {
      par,
      version: puzzleVersion(header.world.text),
      heartsLost: heartsLostIn(game),
    }),
    ...(level && {
      hero: game.content.player.name,
      rank: level.rank,
      level: level.number,
      points: pointsOf(view),
      assisted: isAssisted(game),
    }),
    ...(level?.quest && {
      badges: view.mario.badges.map(({ name }) => name),
      feats: featsOf(game).map((feat) => feat.id),
    }),
  };
}

export function withdrawalOf({ id, date }: Score): ScoreLine {
  return { format: 1, id, outcome: "playing", of: date };
}

/** Whether two scores record the same ending. A figure that either lacks is not compared. */
export function isSameEnd(a: Score, b: Score): boolean {
  const figures = [
    "id",
    "outcome",
    "cause",
    "turns",
    "enemies",
    "coins",
    "undos",
    "hints",
    "sum",
  ] as const;
  return figures.every(
    (name) => a[name] === undefined || b[name] === undefined || a[name] === b[name],
  );
}

/** Reads the scores. Each ending counts once until it is withdrawn, and a bad line is skipped. */
export function readScores(text: string): ScoreTable {
  const endsByGame = new Map<string, Score[]>();
  const badLines: number[] = [];
  splitLines(text).forEach((line, index) => {
    if (line.trim() === "") return;
    const { success, output } = v.safeParse(ScoreLine, parseJsonLine(line));
    if (!success) return void badLines.push(index + 1);
    const before = endsByGame.get(output.id) ?? [];
    const ends = output.outcome === "playing" ? withdraw(before, output.of) : [...before, output];
    if (ends.length > 0) endsByGame.set(output.id, ends);
    else endsByGame.delete(output.id);
  });
  return { scores: [...endsByGame.values()].flatMap(withoutDuplicates).sort(bestFirst), badLines };
}

function withdraw(ends: readonly Score[], date: string | undefined): Score[] {
  const undone = ends.findLast((end) => date === undefined || end.date === date);
  if (!undone) return [...ends];
  return ends.filter((end) => (date === undefined ? !isSameEnd(end, undone) : end !== undone));
}

function withoutDuplicates(ends: readonly Score[]): Score[] {
  return ends.filter((end) => ends.findLast((other) => isSameEnd(end, other)) === end);
}

/** Wins rank by speed, and losses by how far they got. */
function bestFirst(a: Score, b: Score): number {
  if (a.outcome !== b.outcome) return a.outcome === "won" ? -1 : 1;
  if (a.outcome === "won") return a.turns - b.turns || a.undos - b.undos;
  return b.enemies - a.enemies || b.coins - a.coins || b.turns - a.turns || a.undos - b.undos;
}
