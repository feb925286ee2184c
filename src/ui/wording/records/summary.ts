import type { Content } from "../../../game/content/content";
import { DEFAULT_HERO } from "../../../game/content/edition";
import { FAILURE, type Objective } from "../../../game/objectives";
import { fullSeed } from "../../../playthrough/campaign/campaign";
import { heartsLostIn, type PastGame } from "../../../playthrough/game-file/past-turns";
import { nextLesson } from "../../../playthrough/lessons";
import { gradeOfMap } from "../../../playthrough/puzzle-grades";
import type { FinishedGame } from "../../../playthrough/scores/earned-feats";
import { isAssisted, isScored, pointsOf } from "../../../playthrough/scores/points";
import type { View } from "../../../playthrough/view";
import { printable } from "../../../support/user-text";
import { a, count, named, withHeroName } from "../names";
import { featsText } from "./feats";
import { recapText } from "./recap";
import { setupOf } from "./saves";
import { worldReports, type WorldReport } from "./share";
import { shellOption } from "../shell";
import { table } from "../table";
import { uiOf } from "../../editions/ui-of";

function lossText(cause: string | null | undefined, content: Content): string {
  if (cause === FAILURE) return "beaten by a failed goal";
  return `killed by ${a(named(cause ?? "mystery", content))}`;
}

const ACHIEVEMENTS: Readonly<Record<Objective["name"], string>> = {
  rescue: "freed Peach",
  flag: "reached the flag",
  clear: "cleared the room",
  sweep: "cleared the room",
  escort: "brought Peach home",
  survive: "held out",
  protect: "kept Toad safe",
  catch: "caught the thief",
  collect: "took every red coin",
  outrun: "outran the lava",
  destroy: "broke every nest",
  boss: "beat the boss",
};

/** Formats the list of worlds in a daily run's summary. */
export type WorldsFormatter = (worlds: readonly WorldReport[]) => string[];

const IN_ROWS: WorldsFormatter = (worlds) =>
  table(worlds.map(({ name, marks, text }) => [name, marks, text]));

/**
 * Gives the ending that a person reads: the turns that lost the game, the summary, and the next
 * lesson.
 */
export function endingText(
  view: View,
  played: FinishedGame,
  listWorlds?: WorldsFormatter,
  hasShell = true,
): string[] {
  // A practice has no score to sum up, and tells of its end in its own words.
  if (played.isPractice) return [];
  const lesson = hasShell && view.outcome === "won" ? nextLesson(played.header.map) : undefined;
  return [
    ...recapText(view, played),
    ...summaryText(view, played, listWorlds, hasShell),
    ...(lesson ? [`Fountains decide a real game. The next lesson: mario-cli --map ${lesson}`] : []),
  ];
}

function endingOf({ outcome, goal, causeOfDeath, content, level }: View): string {
  if (outcome === "won") return ACHIEVEMENTS[goal.name];
  return lossText(causeOfDeath, content) + (level ? ` in ${level.name}` : "");
}

/** Says in a sentence how a game ended. */
export function outcomeText(view: View, past: PastGame): string {
  const turns = count(view.turn, "turn");
  return withHeroName(
    view.outcome === "won"
      ? `Victory! Mario ${endingOf(view)} in ${turns}.${parText(view, past)}`
      : `Mario was ${endingOf(view)} after ${turns}.`,
    view.content,
  );
}

export function summaryText(
  view: View,
  played: FinishedGame,
  listWorlds = IN_ROWS,
  hasShell = true,
): string[] {
  const { header, undos, hints } = played;
  const { map, daily } = header;
  const seed = fullSeed(played.plan, header.seed);
  const { turn, enemiesDefeated, coins, coinsEarned } = view;
  const ending = endingOf(view);
  const haul = `${count(enemiesDefeated, "enemy", "enemies")} defeated, $${coinsEarned} in coins`;
  const world = map === "classic" ? "" : ` ${shellOption("--map", map)}`;
  const isSeeded = uiOf(view.content).wording.needsSeed(view) || gradeOfMap(map) !== undefined;
  const { hero = DEFAULT_HERO.name, rank = 1, level } = setupOf(header);
  const setup =
    (hero === DEFAULT_HERO.name ? "" : ` ${shellOption("--hero", hero)}`) +
    (rank > 1 ? ` --rank ${rank}` : "") +
    (level ? ` --level ${level}` : "");
  const again = `mario-cli${isSeeded ? ` ${shellOption("--seed", seed)}` : ""}${world}${setup}`;
  const turns = count(turn, "turn");
  const help = count(undos, "undo") + (hints > 0 ? `, ${count(hints, "hint")}` : "");
  const standing = pointsText(view, played);
  const share = [`mario-cli daily ${printable(seed)}: ${ending}, ${turns}, ${help}`, ...standing];
  return [
    outcomeText(view, played),
    `${haul} collected ($${coins} left), ${help}.`,
    ...(daily ? [] : standing),
    ...featsText(played),
    ...(hasShell ? [`Play ${isSeeded ? "this seed" : "it"} again: ${again}`] : []),
    ...(!hasShell && isSeeded ? [`The seed was ${printable(seed)}.`] : []),
    ...(daily ? [...share, ...(view.level ? listWorlds(worldReports(view, played)) : [])] : []),
  ];
}

function pointsText(view: View, played: FinishedGame): string[] {
  const { level, mario } = view;
  if (!isScored(played.header)) return ["This was practice, so it has no score."];
  if (!level) return [];
  const points = count(pointsOf(view) ?? 0, "point");
  const mark = isAssisted(played) ? "assisted" : "unassisted";
  return [`${mario.appearance.name}, rank ${level.rank}: ${points}, ${mark}.`];
}

function parText({ par, turn }: View, past: PastGame): string {
  if (par === undefined) return "";
  const heartsLost = heartsLostIn(past);
  if (heartsLost) return ` It cost ${count(heartsLost, "heart")}. Par is ${par}, unhurt.`;
  if (turn > par || heartsLost === undefined) return ` Par is ${par}, unhurt.`;
  return turn === par ? " That is par!" : ` That beats the par of ${par}!`;
}
