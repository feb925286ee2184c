import type { Rules } from "../../game/rules";
import { Status } from "../../game/status";
import type { Survey } from "./survey";
import { hasIncome, type Finding } from "./winnability";

/** What is allowed, but is more likely a slip than a wish. */
export function* findSlips(surveys: readonly Survey[], rules: Rules): Generator<Finding> {
  const severity = "warning";
  for (const survey of surveys) {
    const { start, entry, exits } = survey;
    if (start && !hasIncome(surveys, rules)) {
      const message = "there are no trees and no coins, so Mario can earn nothing";
      yield { severity, survey, tile: start, message };
    }

    const deadEnds = [
      ...(start && entry ? [entry] : []),
      ...(surveys[survey.index + 1]?.entry ? [] : exits),
    ];
    for (const tile of deadEnds)
      yield { severity, survey, tile, message: "this pipe leads nowhere" };

    for (const tile of survey.withCapability(Status.Hostile)) {
      const enemy = tile.contents.actor;
      const ground = survey.terrainAt(tile);
      if (enemy && ground && !ground.approach && !ground.canActorEnter(enemy.specimen)) {
        const message = `this ${enemy.name} stands on ${ground.kind}, which no enemy enters`;
        yield { severity, survey, tile, message };
      }
    }
  }
}
