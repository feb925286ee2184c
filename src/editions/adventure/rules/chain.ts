import { ruleTable } from "../../../game/content/rules";
import { Status } from "../../../game/status";
import type { GameActor } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { perksOf } from "./perk";

/** With `bred` at 1, a bred enemy lengthens a chain, though it still pays nothing. */
export const CHAIN = ruleTable("chain", { bred: 0 });

/** Whether an actor is a real enemy, bred or not, and no shell, bullet or bomb. */
export const isFoe = (actor: GameActor, { content }: AdventureWorld): boolean =>
  actor.hasCapability(Status.Hostile) &&
  !content.actors.get(actor.kind).prototype.hasCapability(Status.NotCounted);

/** Adds a defeat to Mario's chain if it belongs there, and returns whether that earns a charge. */
export function extendChain(actor: GameActor, world: AdventureWorld): boolean {
  const { turnState, wallet, mario, content } = world;
  const pays = actor.hasCapability(Status.Bounty);
  const joins = pays || (actor.isBred && content.rules.of(CHAIN).bred > 0 && isFoe(actor, world));
  if (!joins) return false;
  const length = ++turnState.chain;
  if (!pays) turnState.bredInChain++;
  // The bred do not raise the pay for the others either, or it would pay to wait for them.
  const amount = pays ? length - turnState.bredInChain : 0;
  const balance = wallet.deposit(mario, amount);
  world.report({ type: "chained", amount, balance, ...(length !== amount && { length }) });
  if (pays) for (const perk of perksOf(world)) perk.onChain?.(amount, world);
  return length > 1;
}
