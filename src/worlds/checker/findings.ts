import type { Point } from "../../engine/geometry";
import { Status } from "../../game/status";
import { LIMITS } from "../../support/limits";
import type { Reach } from "./reach";
import { startingActorOf } from "./starting-actor";
import { unbeatableEnemies } from "./unbeatable";
import type { ThingTest, ZoneSurvey } from "./zone-survey";

export interface Finding {
  readonly severity: "error" | "warning";
  readonly survey: ZoneSurvey;
  readonly tile?: Point | undefined;
  readonly message: string;
}

export interface SurveyedWorld {
  readonly surveys: readonly ZoneSurvey[];
  /** The zone in which Mario starts. */
  readonly home: ZoneSurvey;
  /** Where Mario can get. It is undefined if no pipe reaches some zone, which is told already. */
  readonly reach: Reach | undefined;
}

export type Check = (world: SurveyedWorld) => Finding[];

export const noWin = (
  cause: string,
  survey: ZoneSurvey,
  tile: Point | undefined = survey.start,
): Finding => ({
  severity: "error",
  survey,
  tile,
  message: `the world cannot be won: ${cause}`,
});

export const warning = (
  message: string,
  survey: ZoneSurvey,
  tile: Point | undefined = survey.start,
): Finding => ({ severity: "warning", survey, tile, message });

/** Finds the enemies that pass a test, or hold what does, and that nothing can defeat. */
export function findUnbeatable(
  test: ThingTest,
  role: string,
  survey: ZoneSurvey,
  reach: Reach,
): Finding[] {
  const { content } = survey;
  const enemies = survey
    .find(test)
    .filter(({ contents: { actor } }) => actor?.prototype.hasCapability(Status.Hostile))
    .filter(({ contents: { actor } }) => actor && content.withDrops(actor).some(test));
  if (enemies.length === 0) return [];
  const whyUnbeatable = unbeatableEnemies(survey, reach);
  const findings: Finding[] = [];
  for (const tile of enemies) {
    const cause = whyUnbeatable(tile);
    const name = startingActorOf(tile.contents)?.appearance.name ?? "";
    if (cause)
      findings.push(noWin(`this ${name}${role} cannot be defeated: ${cause}`, survey, tile));
    if (findings.length >= LIMITS.faults) break;
  }
  return findings;
}
