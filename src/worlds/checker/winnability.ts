import type { Point } from "../../engine/geometry";
import type { Content } from "../../game/content/content";
import type { GameThing } from "../../game/kingdom";
import { mustFall, type Objective } from "../../game/objectives";
import { isConsumable } from "../../game/roles/item-roles";
import { isHazard, isWaterSource } from "../../game/roles/shared-roles";
import { Family, Status } from "../../game/status";
import { cheapestWin } from "./cheapest-win";
import { can, type Survey } from "./survey";

export interface Finding {
  readonly severity: "error" | "warning";
  readonly survey: Survey;
  readonly tile?: Point | undefined;
  readonly message: string;
}

type Fail = (message: string, survey?: Survey, tile?: Point) => Finding;

interface Inquiry {
  readonly surveys: readonly Survey[];
  readonly home: Survey;
  /** Whether pipes reach every zone. */
  readonly isJoined: boolean;
  readonly fail: Fail;
}

const BY_GOAL: Readonly<Record<Objective["name"], (inquiry: Inquiry) => Generator<Finding>>> = {
  rescue: whyNoRescue,
  flag: whyNoFlag,
  sweep: whyNoFlag,
  escort: whyNoFlag,
  clear: whyNoClearing,
};

export const hasIncome = (surveys: readonly Survey[]): boolean =>
  surveys.some(
    (survey) =>
      survey.content.hero.specimen.pocketMoney > 0 ||
      survey.has(({ family }) => family === Family.Trees || family === Family.Coins),
  );

/** Why a world cannot be won. It assumes the best of luck, so a hard world is not a fault. */
export function* findObstacles(surveys: readonly Survey[]): Generator<Finding> {
  const home = surveys.find(({ start }) => start);
  if (!home) return;
  const fail: Fail = (message, survey = home, tile = survey.start) => ({
    severity: "error",
    survey,
    tile,
    message,
  });

  const causes = surveys.map((survey) => whyCutOff(survey, home, surveys));
  // Zones that lead to each other can be cut off together, though each has a way in.
  const reached = new Set([home.index]);
  for (const zone of reached) for (const next of surveys[zone]?.onward ?? []) reached.add(next);
  const cutOff = surveys.flatMap((survey) => {
    const isInRing = !causes.some(Boolean) && !reached.has(survey.index);
    const cause = isInRing ? "only zones that are cut off too lead to it" : causes[survey.index];
    return cause ? [fail(`no pipe reaches the zone "${survey.zone.name}": ${cause}`, survey)] : [];
  });
  yield* cutOff;
  yield* BY_GOAL[home.goal.name]({ surveys, home, isJoined: cutOff.length === 0, fail });
}

/** Whether a room can be cleared is past a survey. A `par` makes `check` ask the solver. */
function* whyNoClearing({ surveys, home }: Inquiry): Generator<Finding> {
  if (surveys.some((survey) => survey.has(mustFall))) return;
  const message = "there is no enemy to clear, so any first choice wins";
  yield { severity: "warning", survey: home, tile: home.start, message };
}

function* whyNoFlag({ surveys, home, isJoined, fail }: Inquiry): Generator<Finding> {
  const flagged = surveys
    .map((survey) => ({ survey, flags: survey.groundsWith(Status.Finish) }))
    .filter(({ flags }) => flags.length > 0);
  if (flagged.length === 0) yield fail("the world cannot be won: there is no flag (>)");
  if (flagged.length === 0 || !isJoined) return;
  const reach = cheapestWin(surveys, home, home.content.hero.specimen);
  const findings = flagged.map(({ survey, flags }) => {
    const isOutOfReach = (tile: Point): boolean => !reach.canStandOn(survey, tile);
    if (flags.every(isOutOfReach))
      return fail("the world cannot be won: no way leads to the flag", survey, flags[0]);
    const lying = survey
      .find(can(Status.UnlocksHandcuffs))
      .filter(({ contents }) => contents.items.length > 0);
    const key = lying.find(isOutOfReach);
    return key && fail("the world cannot be won: no way leads to this key", survey, key);
  });
  if (findings.every(Boolean)) yield* findings.flatMap((finding) => finding ?? []);
}

function* whyNoRescue({ surveys, home, isJoined, fail }: Inquiry): Generator<Finding> {
  const captive = surveys.find((survey) => survey.has(can(Status.Captive)));
  const hasKey = surveys.some((survey) => survey.has(can(Status.UnlocksHandcuffs)));
  if (!captive) yield fail("the world cannot be won: there is no Peach (P) to free");
  if (!hasKey)
    yield fail(`the world cannot be won: there is no ${keySources(home.content).join(" and no ")}`);
  if (!captive || !hasKey || !isJoined) return;

  const mario = home.content.hero.create();
  const given = home.start?.contents.effect;
  if (given) mario.gainEffect(given);
  const { hp } = mario;
  const reach = cheapestWin(surveys, home, mario);
  if (reach.toll < hp) return;

  const peach = captive.find(can(Status.Captive))[0];
  const aid = withinReach(surveys, home.content, (survey, tile) =>
    reach.canReach(survey, tile, hp),
  );
  for (const thing of aid) if (isConsumable(thing) && thing.effect) mario.gainEffect(thing.effect);
  const { toll } = mario.spells.length > 0 ? cheapestWin(surveys, home, mario) : reach;
  if (toll === Infinity) {
    yield fail("the world cannot be won: no way leads to the key and on to Peach", captive, peach);
  } else if (toll >= hp) {
    const cost = `the best way to the key and Peach costs ${toll} HP in ${hazardsOf(surveys)}, and Mario has ${hp}`;
    yield canHeal(aid)
      ? { ...fail(`${cost}: he must heal or grow first`, captive, peach), severity: "warning" }
      : fail(`the world cannot be won: ${cost}`, captive, peach);
  }
}

function whyCutOff(survey: Survey, home: Survey, surveys: readonly Survey[]): string | undefined {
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

/** One of each kind that Mario can live to reach or to buy. */
function withinReach(
  surveys: readonly Survey[],
  { kinds, stock }: Content,
  canReach: (survey: Survey, tile: Point) => boolean,
): GameThing[] {
  const canGet = ({ kind }: GameThing): boolean =>
    surveys.some((survey) =>
      survey.find((thing) => thing.kind === kind).some((tile) => canReach(survey, tile)),
    );
  const found = kinds.map(({ specimen }) => specimen).filter(canGet);
  const wares = found.some(can(Status.Trader)) ? stock : [];
  const canPay = hasIncome(surveys);
  return [
    ...found,
    ...wares.flatMap(({ kind, price }) => (canPay || price === 0 ? kind.specimen : [])),
  ];
}

function canHeal(aid: readonly GameThing[]): boolean {
  const hasWater = aid.some((thing) => isWaterSource(thing) && thing.water === "health");
  return aid.some(can(Status.Restores)) || (hasWater && aid.some(can(Status.HoldsWater)));
}

function keySources(content: Content): string[] {
  return content.kinds
    .filter((kind) => content.withDrops(kind).some(can(Status.UnlocksHandcuffs)))
    .map(({ specimen: { appearance } }) => `${appearance.name} (${appearance.glyph})`);
}

function hazardsOf(surveys: readonly Survey[]): string {
  const grounds = surveys.flatMap(({ zone }) => [...new Set(zone.grounds)]);
  return [...new Set(grounds.filter(isHazard).map(({ appearance }) => appearance.name))].join(
    " and ",
  );
}
