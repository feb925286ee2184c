import { floodOf } from "../../editions/adventure/goals/flood";
import { HoldOut } from "../../editions/adventure/goals/survive";
import { arrivalsOf } from "../../editions/adventure/goals/waves";
import { mustBeDefeated } from "../../game/objectives";
import { Status } from "../../game/status";
import { findUnbeatable, noWin, warning, type Check } from "./findings";
import { beside, pickUpTiles } from "./reach";
import { findRegions, regionsAt } from "./regions";
import { withCapability } from "./zone-survey";

// A goal that lacks its subject is met too easily, which is a warning. An error means that it cannot be met.

/** Checks that the world has something with a capability, and that any enemy which has it can be beaten. */
export const needs =
  (capability: Status, what: string): Check =>
  ({ surveys, home, reach }) => {
    const test = withCapability(capability);
    if (!surveys.some((survey) => survey.has(test)))
      return [warning(`the goal "${home.goal.name}" needs ${what}, and there is none`, home)];
    return reach ? surveys.flatMap((survey) => findUnbeatable(test, "", survey, reach)) : [];
  };

export const whyNoHoldOut: Check = ({ surveys, home }) => {
  const { plan, goal } = home;
  if (!surveys.some((survey) => survey.has(mustBeDefeated)))
    return [
      warning(`the goal "${goal.name}" needs enemies, or waves: ["goomba", { wave = 1 }]`, home),
    ];
  const turns = goal instanceof HoldOut ? goal.length(plan) : Infinity;
  const late = arrivalsOf(plan).find(({ due }) => due >= turns);
  if (!late) return [];
  const message = `this enemy never comes: its wave is due in turn ${late.due}, and ${goal.name}.turns is ${turns}`;
  return [warning(message, surveys[late.zone] ?? home, late)];
};

export const warnOfNoRaider: Check = ({ surveys, home }) => {
  if (surveys.some((survey) => survey.has(withCapability(Status.OnlyBites)))) return [];
  const message = "no enemy here goes for Toad: only those that just chase and bite do";
  return [warning(message, home)];
};

export const whyNoEscape: Check = ({ surveys }) =>
  surveys.flatMap((survey) => {
    const thieves = survey.find(withCapability(Status.Thief));
    const walker = thieves[0]?.contents.actor?.prototype;
    if (!walker) return [];
    if (survey.pipes.length === 0)
      return [warning("the thief needs a pipe (C) to run for", survey, thieves[0])];
    const regionOf = findRegions(
      survey.zone,
      (tile) => survey.groundAt(tile)?.canActorEnter(walker) === true,
    );
    const doorsteps = survey.pipes.flatMap((pipe) => beside(pipe, survey));
    const regions = regionsAt(doorsteps, regionOf);
    const stuck = thieves.find((tile) => !regions.has(regionOf(tile)));
    const message = "no walk leads this thief to a pipe, so he stands still";
    return stuck ? [warning(message, survey, stuck)] : [];
  });

export const whyNoCollecting: Check = ({ surveys, reach }) =>
  surveys.flatMap((survey) => {
    const coin = survey
      .find(withCapability(Status.RedCoin))
      .find(
        (tile) => reach && !pickUpTiles(tile, survey).some((at) => reach.canStandOn(survey, at)),
      );
    return coin ? [noWin("no way leads to this red coin", survey, coin)] : [];
  });

export const whyNoFlood: Check = ({ surveys, home, reach }) => {
  if (surveys.every((survey) => survey.flags.length === 0))
    return [noWin("there is no flag (>)", home)];
  if (
    reach &&
    !surveys.some((survey) => survey.flags.some((flag) => reach.canStandOn(survey, flag)))
  )
    return [noWin("no way leads to the flag", home, home.flags[0])];
  return floodOf(home.plan)
    ? []
    : [
        warning(
          "no lava rises: it needs a way of steps and leaps from Mario to a flag in his zone",
          home,
        ),
      ];
};
