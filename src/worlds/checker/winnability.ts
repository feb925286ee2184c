import type { Point } from "../../engine/geometry";
import type { Content } from "../../game/content/content";
import type { Placement } from "../../game/content/plan";
import type { GameActor, GameEntity } from "../../game/types";
import { mustBeDefeated, type Objective } from "../../game/objectives";
import { isConsumable, isHazard } from "../../game/roles";
import { isWaterSource } from "../../editions/classic/water";
import { Family, Status } from "../../game/status";
import { findReach, pickUpTiles, type Reach } from "./reach";
import { EscortPaths } from "./escort";
import { withCapability, type ZoneSurvey } from "./zone-survey";
import {
  findUnbeatable,
  noWin,
  warning,
  type Check,
  type Finding,
  type SurveyedWorld,
} from "./findings";
import {
  needs,
  warnOfNoRaider,
  whyNoCollecting,
  whyNoEscape,
  whyNoFlood,
  whyNoHoldOut,
} from "./room-goals";

/** A goal can be met only if none of its checks finds an error. */
const CHECKS: Readonly<Record<Objective["name"], readonly Check[]>> = {
  rescue: [whyNoRescue],
  flag: [whyNoFlag],
  sweep: [whyNoFlag, whyNoClearing],
  escort: [whyNoFlag, whyNoEscort],
  clear: [whyNoClearing, warnOfNoEnemy],
  survive: [whyNoHoldOut],
  protect: [needs(Status.Trader, "Toad (O)"), whyNoHoldOut, warnOfNoRaider],
  catch: [needs(Status.Thief, "a thief (a)"), whyNoEscape],
  collect: [needs(Status.RedCoin, `red coins: [legend] "1" = "red-coin"`), whyNoCollecting],
  outrun: [whyNoFlood],
  destroy: [needs(Status.Nest, "a nest (<)")],
  boss: [needs(Status.Boss, "a boss")],
};

const isKey = withCapability(Status.UnlocksHandcuffs);

export const hasIncome = (surveys: readonly ZoneSurvey[]): boolean =>
  surveys.some(
    (survey) =>
      survey.content.hero.prototype.startingCoins > 0 ||
      survey.has(({ family }) => family === Family.Trees || family === Family.Coins),
  );

/** Finds why a world cannot be won. It assumes the best of luck, so a hard world is not a fault. */
export function* findObstacles(surveys: readonly ZoneSurvey[]): Generator<Finding> {
  const home = surveys.find(({ start }) => start);
  if (!home) return;
  const cutOff = findCutOffZones(surveys, home);
  yield* cutOff;
  const mario = marioAtStart(home);
  const reach = cutOff.length === 0 ? findReach(surveys, home, mario) : undefined;
  for (const check of CHECKS[home.goal.name]) yield* check({ surveys, home, reach });
}

function marioAtStart({ content, start }: ZoneSurvey): GameActor {
  const mario = content.hero.create();
  for (const effect of start?.contents.effects ?? []) mario.gainEffect(effect);
  return mario;
}

function findCutOffZones(surveys: readonly ZoneSurvey[], home: ZoneSurvey): Finding[] {
  const causes = surveys.map((survey) => whyCutOff(survey, home, surveys));
  // Zones that lead to each other can be cut off together, though each has a way in.
  const reached = new Set([home.index]);
  for (const zone of reached) for (const next of surveys[zone]?.onward ?? []) reached.add(next);
  return surveys.flatMap((survey) => {
    const isInRing = !causes.some(Boolean) && !reached.has(survey.index);
    const cause = isInRing ? "only zones that are cut off too lead to it" : causes[survey.index];
    const message = `no pipe reaches the zone "${survey.zone.name}": ${cause ?? ""}`;
    return cause ? { severity: "error", survey, tile: survey.start, message } : [];
  });
}

function whyCutOff(
  survey: ZoneSurvey,
  home: ZoneSurvey,
  surveys: readonly ZoneSurvey[],
): string | undefined {
  const { index, entry } = survey;
  const isLedTo = surveys.some((other) => other !== survey && other.onward.includes(index));
  if (survey === home) return undefined;
  if (
    index < home.index &&
    !surveys.slice(index + 1).some(({ onward }) => onward.some((zone) => zone <= index))
  ) {
    return "Mario starts in a later one";
  }
  if (isLedTo) return undefined;
  if (!entry) return "it has no pipe (C) to arrive by";
  const before = surveys[index - 1];
  if (!before || before.onward.length > 0) return "the pipes before it all name other zones";
  return `"${before.zone.name}" has no pipe (C)${before.entry ? " but its own entry" : ""}`;
}

function whyNoClearing({ surveys, reach }: SurveyedWorld): Finding[] {
  return reach
    ? surveys.flatMap((survey) => findUnbeatable(mustBeDefeated, "", survey, reach))
    : [];
}

function warnOfNoEnemy({ surveys, home }: SurveyedWorld): Finding[] {
  if (surveys.some((survey) => survey.has(mustBeDefeated))) return [];
  const message = "there is no enemy to clear, so any first choice wins";
  return [warning(message, home)];
}

/** Mario needs just one flag, and only the keys in that flag's zone. */
function whyNoFlag({ surveys, home, reach }: SurveyedWorld): Finding[] {
  const flagged = surveys.filter((survey) => survey.flags.length > 0);
  if (flagged.length === 0) return [noWin("there is no flag (>)", home)];
  if (!reach) return [];
  const findings = flagged.map((survey) => whyFlagStaysShut(survey, reach));
  return findings.every((finding) => finding !== undefined) ? findings : [];
}

function whyFlagStaysShut(survey: ZoneSurvey, reach: Reach): Finding | undefined {
  const isOutOfReach = (tile: Point): boolean => !reach.canStandOn(survey, tile);
  const flags = survey.flags;
  if (flags.every(isOutOfReach)) return noWin("no way leads to the flag", survey, flags[0]);
  const holdsKey = ({ contents }: Placement): boolean =>
    contents.items.some(({ prototype }) => isKey(prototype));
  const key = survey
    .find(isKey)
    .find((tile) => holdsKey(tile) && pickUpTiles(tile, survey).every(isOutOfReach));
  if (key) return noWin("no way leads to this key", survey, key);
  return findUnbeatable(isKey, ", which holds a key,", survey, reach)[0];
}

function whyNoEscort({ surveys, home, reach }: SurveyedWorld): Finding[] {
  if (!surveys.some((survey) => survey.has(withCapability(Status.Captive)))) {
    const message = "there is no Peach (P) to escort, so the flag alone wins";
    return [warning(message, home)];
  }
  if (!reach) return [];
  const paths = surveys.map((survey) => new EscortPaths(survey));
  let first: Finding | undefined;
  for (const survey of surveys.filter((zone) => !whyFlagStaysShut(zone, reach))) {
    for (const flag of survey.flags.filter((tile) => reach.canStandOn(survey, tile))) {
      const [finding] = paths.flatMap((path) => {
        const peach = path.leftBehind(survey, flag);
        const cause = "no way leads Peach to the flag, since she neither leaps nor warps";
        return peach ? noWin(cause, path.survey, peach) : [];
      });
      if (!finding) return [];
      first ??= finding;
    }
  }
  return first ? [first] : [];
}

function whyNoRescue({ surveys, home, reach }: SurveyedWorld): Finding[] {
  const captive = surveys.find((survey) => survey.has(withCapability(Status.Captive)));
  const hasKey = surveys.some((survey) => survey.has(isKey));
  if (!captive || !hasKey || !reach) {
    const noKey = `there is no ${keySources(home.content).join(" and no ")}`;
    return [
      ...(captive ? [] : [noWin("there is no Peach (P) to free", home)]),
      ...(hasKey ? [] : [noWin(noKey, home)]),
    ];
  }

  const mario = marioAtStart(home);
  const { hp } = mario;
  if (reach.rescueCost < hp) return whyNoKeyDrops(surveys, reach);

  const peach = captive.find(withCapability(Status.Captive))[0];
  const aids = obtainableThings(surveys, home.content, (survey, tile) =>
    reach.canReach(survey, tile, hp),
  );
  for (const aid of aids) if (isConsumable(aid) && aid.effect) mario.gainEffect(aid.effect);
  const { rescueCost } = mario.effects.length > 0 ? findReach(surveys, home, mario) : reach;
  if (rescueCost === Infinity)
    return [noWin("no way leads to the key and on to Peach", captive, peach)];
  if (rescueCost < hp) return [];
  const cost = `the best way to the key and Peach costs ${rescueCost} HP in ${hazardsOf(surveys)}, and Mario has ${hp}`;
  const message = `${cost}: he must heal or grow first`;
  return canHeal(aids) ? [warning(message, captive, peach)] : [noWin(cost, captive, peach)];
}

/** A rescue needs just one key. This finds the holders if every key is with an unbeatable enemy. */
function whyNoKeyDrops(surveys: readonly ZoneSurvey[], reach: Reach): Finding[] {
  const keys = surveys.flatMap((survey) => survey.find(isKey));
  const isLying = ({ contents }: Placement): boolean => contents.items.length > 0;
  // Only an edition with leaps has the stomps and shoves that `unbeatableEnemies` reasons about.
  if (!surveys[0]?.canLeapOver || keys.some(isLying)) return [];
  const findings = surveys.flatMap((survey) =>
    findUnbeatable(isKey, ", which holds the key,", survey, reach),
  );
  return findings.length === keys.length ? findings : [];
}

/** One thing of each kind that Mario can live to reach or to buy. */
function obtainableThings(
  surveys: readonly ZoneSurvey[],
  { kinds, stock }: Content,
  canReach: (survey: ZoneSurvey, tile: Point) => boolean,
): GameEntity[] {
  const canGet = ({ kind }: GameEntity): boolean =>
    surveys.some((survey) =>
      survey.find((thing) => thing.kind === kind).some((tile) => canReach(survey, tile)),
    );
  const found = kinds.map(({ prototype }) => prototype).filter(canGet);
  const wares = found.some(withCapability(Status.Trader)) ? stock : [];
  const canPay = hasIncome(surveys);
  return [
    ...found,
    ...wares.flatMap(({ kind, price }) => (canPay || price === 0 ? kind.prototype : [])),
  ];
}

function canHeal(aids: readonly GameEntity[]): boolean {
  const hasWater = aids.some((thing) => isWaterSource(thing) && thing.water === "health");
  return (
    aids.some(withCapability(Status.Restores)) ||
    (hasWater && aids.some(withCapability(Status.HoldsWater)))
  );
}

function keySources(content: Content): string[] {
  return content.kinds
    .filter((kind) => content.withDrops(kind).some(isKey))
    .map(({ prototype: { appearance } }) => `${appearance.name} (${appearance.glyph})`);
}

function hazardsOf(surveys: readonly ZoneSurvey[]): string {
  const grounds = surveys.flatMap(({ zone }) => [...new Set(zone.grounds)]);
  return [...new Set(grounds.filter(isHazard).map(({ appearance }) => appearance.name))].join(
    " and ",
  );
}
