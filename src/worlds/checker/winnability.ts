import type { Point } from "../../engine/geometry";
import { isWaterSource } from "../../game/roles";
import type { Rules } from "../../game/rules";
import { Family, Status } from "../../game/status";
import { cheapestWin, type Reach } from "./cheapest-win";
import type { Survey } from "./survey";

export interface Finding {
  readonly severity: "error" | "warning";
  readonly survey: Survey;
  readonly tile?: Point | undefined;
  readonly message: string;
}

export const hasIncome = (surveys: readonly Survey[], { mario }: Rules): boolean =>
  mario.coins > 0 ||
  surveys.some((survey) =>
    survey.has(({ family }) => family === Family.Trees || family === Family.Coins),
  );

/** Why a world cannot be won. It assumes the best of luck, so a hard world is not a fault. */
export function* findObstacles(surveys: readonly Survey[], rules: Rules): Generator<Finding> {
  const home = surveys.find(({ start }) => start);
  if (!home) return;
  const fail = (message: string, survey = home, tile = survey.start): Finding => ({
    severity: "error",
    survey,
    tile,
    message,
  });

  const cutOff = surveys.flatMap((survey) => {
    const cause = whyCutOff(survey, home, surveys);
    return cause ? [fail(`no pipe reaches the zone "${survey.zone.name}": ${cause}`, survey)] : [];
  });
  yield* cutOff;
  const captive = surveys.find((survey) => survey.withCapability(Status.Captive).length > 0);
  const hasKey = surveys.some(
    (survey) => survey.withCapability(Status.UnlocksHandcuffs).length > 0,
  );
  if (!captive) yield fail("the world cannot be won: there is no Peach (P) to free");
  if (!hasKey) yield fail("the world cannot be won: there is no Bowser (B) and no key (k)");
  if (!captive || !hasKey || cutOff.length > 0) return;

  const onward = surveys.slice(home.index);
  const reach = cheapestWin(onward, false);
  const { hp } = rules.mario;
  if (reach.toll < hp) return;
  const peach = captive.withCapability(Status.Captive)[0];
  const hasAid = canGetAid(onward, reach, rules);
  const toll = hasAid ? cheapestWin(onward, true).toll : reach.toll;
  if (toll === Infinity) {
    yield fail("the world cannot be won: no way leads to the key and on to Peach", captive, peach);
  } else if (toll >= hp) {
    const cost = `the best way to the key and Peach costs ${toll} HP in lava, and Mario has ${hp}`;
    yield hasAid
      ? { ...fail(`${cost}: he must heal or grow first`, captive, peach), severity: "warning" }
      : fail(`the world cannot be won: ${cost}`, captive, peach);
  }
}

function whyCutOff(survey: Survey, home: Survey, surveys: readonly Survey[]): string | undefined {
  if (survey === home) return undefined;
  if (survey.index < home.index) return "Mario starts in a later one";
  if (!survey.entry) return "it has no pipe (C) to arrive by";
  const before = surveys[survey.index - 1];
  if (!before || before.exits.length > 0) return undefined;
  return `"${before.zone.name}" has no pipe (C)${before.entry ? " but its own entry" : ""}`;
}

/** Whether Mario can live to reach something that heals or shields him. */
function canGetAid(surveys: readonly Survey[], reach: Reach, rules: Rules): boolean {
  const canGet = (capability: Status): boolean =>
    surveys.some((survey) =>
      survey
        .withCapability(capability)
        .some((tile) => reach.canReach(survey, tile, rules.mario.hp)),
    );
  const hasToad = canGet(Status.Trader);
  const hasWater = surveys.some((survey) =>
    survey.has((thing) => isWaterSource(thing) && thing.water === "health"),
  );
  return (
    canGet(Status.Restores) ||
    (hasToad && hasIncome(surveys, rules)) ||
    (hasWater && (hasToad || canGet(Status.HoldsWater)))
  );
}
