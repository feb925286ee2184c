// Every level that a run makes must pass these checks. The tests try a few seeds, and the benchmark many.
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

/** Notes the enemies and coins with which a level begins, so that each can pay only once. */
class RewardAudit {
  private readonly unpaid: Set<number>;
  private coins: number;

  constructor(start: View) {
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
      if (event.type === "chained" || event.type === "rewarded") {
        if (!this.unpaid.delete(fallen)) return "pay for a new enemy, or twice for one";
        isHealed ||= event.type === "chained";
      }
      if (event.type === "collected" || event.type === "chained" || event.type === "rewarded")
        paid += event.amount;
    }
    const after = game.view();
    if (after.coins > before.coins + paid) return "coins from nowhere";
    return after.mario.hp > before.mario.hp && !isHealed ? "a heart from nowhere" : undefined;
  }
}

/** Lets Mario wait, wander and fight, and says what he could farm. He needs hearts to spare for it. */
export function farmIn(level: WorldSource, turns: number): string | undefined {
  const game = new Playthrough(readWorld(level), "");
  const audit = new RewardAudit(game.view());
  const random = new Random(level.text, "loitering");
  while (!game.isOver && game.turnsPlayed < turns) {
    const stays = game
      .menu()
      .filter(
        ({ id, forecast }) =>
          id !== "reset" && !forecast.preview?.wins && game.choices().includes(id),
      );
    const fights = stays.filter(({ forecast }) => (forecast.preview?.defeats ?? 0) > 0);
    const choice = random.pick(fights) ?? (random.chance(0.7) ? random.pick(stays) : undefined);
    const gain = audit.play(game, choice?.id ?? "wait");
    if (gain) return `${gain} on turn ${game.turnsPlayed}`;
  }
  return undefined;
}
