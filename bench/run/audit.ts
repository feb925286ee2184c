// Every level that a run makes must pass these checks. The tests try a few seeds, and the benchmark many.
import type { StrategyName } from "../../src/bot/names";
import { GoalHeuristic } from "../../src/bot/search/goal-heuristic";
import { startPlayer } from "../../src/bot/strategies";
import { arrivalsOf } from "../../src/editions/adventure/goals/waves";
import { Random } from "../../src/engine/random";
import { isContainer, isMoney } from "../../src/game/roles";
import { Status } from "../../src/game/status";
import { Playthrough } from "../../src/playthrough/playthrough";
import { startsSafely } from "../../src/playthrough/safe-start";
import type { View } from "../../src/playthrough/view";
import { checkParsedWorld } from "../../src/worlds/checker/check-world";
import { readLeniently, readWorld, type WorldSource } from "../../src/worlds/world-file";

/** Returns the checker's errors, such as a missing way through, or says that the start is not safe. */
export function faultsOf(level: WorldSource): string[] {
  const reading = readLeniently(level);
  const { errors } = checkParsedWorld(reading);
  if (errors.length > 0) return errors.map(({ message }) => message);
  return startsSafely(reading.plan) ? [] : ["the start is not safe"];
}

const PAYMENTS = ["collected", "chained", "rewarded", "bonus-paid"];

/** Notes the enemies and coins with which a level begins, so that each can pay only once. */
class RewardAudit {
  private readonly unpaid: Set<number>;
  private coins: number;

  /** `arrivals` is how many enemies the level's waves hold. Each of them may pay once too. */
  constructor(
    start: View,
    private arrivals: number,
  ) {
    const count = (test: Parameters<View["findTiles"]>[0]): number => start.findTiles(test).length;
    const hasSwitch = count(({ ground }) => ground.kind === "p-switch") > 0;
    this.unpaid = new Set(start.actors.map(({ id }) => id));
    this.coins =
      start.features.flatMap(({ items }) => items.filter(isMoney)).length +
      count(({ ground }) => isContainer(ground)) +
      count(({ ground }) => hasSwitch && ground.hasCapability(Status.Brick));
  }

  /** Plays a turn, and says what it gained that the level did not begin with. */
  play(game: Playthrough, id: string): string | undefined {
    const before = game.view();
    let [fallen, paid, isHealed] = [0, 0, id.startsWith("consume")];
    for (const event of game.step(id)) {
      if (event.type === "defeated") fallen = event.actor.id;
      if (event.type === "collected" && (this.coins -= event.amount) < 0) return "a new coin";
      if ((event.type === "chained" || event.type === "rewarded") && event.amount > 0) {
        if (!this.unpaid.delete(fallen) && --this.arrivals < 0)
          return "pay for a new enemy, or twice for one";
        isHealed ||= event.type === "chained";
      }
      if (PAYMENTS.includes(event.type) && "amount" in event) paid += event.amount;
    }
    const after = game.view();
    if (after.coins > before.coins + paid) return "coins from nowhere";
    return after.mario.hp > before.mario.hp && !isHealed ? "a heart from nowhere" : undefined;
  }
}

/** Lets Mario wait, wander and fight, and says what he could farm. He needs hearts to spare for it. */
export function farmIn(level: WorldSource, turns: number): string | undefined {
  const game = new Playthrough(readWorld(level), "");
  const audit = new RewardAudit(game.view(), arrivalsOf(game.plan).length);
  const random = new Random(level.text, "loitering");
  while (!game.isOver && game.stepsPlayed < turns) {
    const stays = game
      .menu()
      .filter(
        ({ id, forecast }) =>
          id !== "reset" && !forecast.preview?.wins && game.choices().includes(id),
      );
    const fights = stays.filter(({ forecast }) => (forecast.preview?.defeats ?? 0) > 0);
    const choice = random.pick(fights) ?? (random.chance(0.7) ? random.pick(stays) : undefined);
    const gain = audit.play(game, choice?.id ?? "wait");
    if (gain) return `${gain} on turn ${game.stepsPlayed}`;
  }
  return undefined;
}

interface Attempt {
  readonly strategy: StrategyName;
  readonly depth: number;
  /** The share of turns in which Mario takes any choice by chance, to leave a line that has failed. */
  readonly noise: number;
}

/** The cheapest bots go first. `rush` spends hearts, where the planner would sooner run out of time. */
const ATTEMPTS: readonly Attempt[] = [
  { strategy: "planner", depth: 1, noise: 0 },
  { strategy: "rush", depth: 1, noise: 0 },
  ...[2, 4, 6].map((depth) => ({ strategy: "planner", depth, noise: 0 }) as const),
  ...Array.from({ length: 40 }, (_, index): Attempt => {
    return { strategy: index % 2 === 0 ? "rush" : "planner", depth: 2, noise: 0.1 };
  }),
];
const PATIENCE = 120;

/** Whether some bot plays the level until its goal is met. Mario should have hearts to spare. */
export function canBeFinished(level: WorldSource): boolean {
  const plan = readWorld(level);
  const random = new Random(level.text, "finishing");
  const finishes = ({ strategy, depth, noise }: Attempt): boolean => {
    const game = new Playthrough(plan, "");
    const decide = startPlayer(game, strategy, depth);
    while (!game.isOver && game.stepsPlayed < PATIENCE) {
      const stray = random.chance(noise) ? random.pick(game.choices()) : undefined;
      game.step(stray ?? decide(game).id);
    }
    return game.view().isSuccess;
  };
  return ATTEMPTS.some(finishes) || wideSearchFinishes(new Playthrough(plan, ""));
}

const BEAM_WIDTH = 600;

/** Follows many lines at once, whatever they cost in hearts. It is slow, and so comes last. */
function wideSearchFinishes(start: Playthrough): boolean {
  const heuristic = new GoalHeuristic(start.view());
  const seen = new Set<string>();
  let beam = [start];
  for (let turn = 0; turn < PATIENCE && beam.length > 0; turn++) {
    const lines: { game: Playthrough; distance: number }[] = [];
    for (const before of beam) {
      for (const id of before.choices().filter((choice) => choice !== "reset")) {
        const game = before.fork();
        game.step(id);
        if (game.view().isSuccess) return true;
        const key = game.stateKey({ ignoreClock: true });
        if (game.isOver || seen.has(key)) continue;
        seen.add(key);
        lines.push({ game, distance: heuristic.turnsLeft(game.view()) });
      }
    }
    lines.sort((a, b) => a.distance - b.distance);
    beam = lines.slice(0, BEAM_WIDTH).map(({ game }) => game);
  }
  return false;
}
