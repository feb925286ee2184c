import { contains, type Point } from "../../engine/geometry";
import { HoldOut } from "../../editions/adventure/goals/survive";
import type { Placement } from "../../game/content/plan";
import type { GameGround } from "../../game/types";
import { Status } from "../../game/status";
import { beside } from "./reach";
import { startingActorOf } from "./starting-actor";
import { withCapability, type ZoneSurvey } from "./zone-survey";
import { warning, type Finding } from "./findings";
import { hasIncome } from "./winnability";

/** Finds what a world may contain, but its author is unlikely to have meant. */
export function* findWarnings(surveys: readonly ZoneSurvey[]): Generator<Finding> {
  for (const survey of surveys) {
    const warn = (tile: Point, message: string): Finding => warning(message, survey, tile);
    const { start, pipes } = survey;
    const doEnemiesPay = survey.content.kinds.some(({ prototype }) =>
      prototype.hasCapability(Status.Bounty),
    );
    if (start && !doEnemiesPay && !hasIncome(surveys)) {
      yield warn(start, "there are no trees and no coins, so Mario can earn nothing");
    }
    if (start && isWalledIn(start, survey))
      yield warn(start, "Mario starts with no step open to him");

    const firstWave = survey.zone.placements.find(({ contents }) => contents.wave);
    if (firstWave && !(survey.goal instanceof HoldOut))
      yield warn(firstWave, "this enemy never comes: only survive and protect have waves");

    const isEntered = surveys.some(({ onward }) => onward.includes(survey.index));
    const hasThief = survey.has(withCapability(Status.Thief));
    for (const pipe of pipes) {
      const isDeadEnd =
        pipe.leadsTo === undefined || (pipe.leadsTo === "back" && start && !isEntered);
      // A Piranha Plant of the adventure always stands on a pipe, which need not lead anywhere.
      const isPot =
        isDeadEnd && survey.contentsAt(pipe)?.actor?.prototype.hasCapability(Status.MayRemain);
      if (isDeadEnd && !isPot && !hasThief) yield warn(pipe, "this pipe leads nowhere");
    }

    for (const tile of survey.find(withCapability(Status.Hostile))) {
      const enemy = startingActorOf(tile.contents);
      const ground = survey.terrainAt(tile);
      if (enemy && ground && !ground.approach && !ground.canActorEnter(enemy)) {
        yield warn(tile, `this ${enemy.kind} stands on ${ground.kind}, which it would never enter`);
      }
    }
  }
}

/**
 * A pipe beside or under Mario is as good as a free tile, and so is an enemy, which can be beaten.
 */
function isWalledIn(start: Placement, survey: ZoneSurvey): boolean {
  const isPipe = (ground?: GameGround): boolean => ground?.hasCapability(Status.Warps) === true;
  const isOpen = (tile: Point): boolean => {
    const actor = survey.contentsAt(tile)?.actor;
    const ground = survey.groundAt(tile);
    if (actor && survey.isFixed(actor.prototype)) return false;
    return isPipe(ground) || ground?.canActorEnter(survey.content.hero.prototype) === true;
  };
  const steps = beside(start, survey);
  const leaps = steps
    .filter(({ x, y }) => survey.canLeapOver?.(x, y))
    .map(({ x, y }) => ({ x: 2 * x - start.x, y: 2 * y - start.y }))
    .filter(({ x, y }) => contains(survey.zone, x, y));
  return !isPipe(start.contents.ground?.prototype) && ![...steps, ...leaps].some(isOpen);
}
