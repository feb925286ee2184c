import { ruleTable } from "../../../game/content/rules";
import { Status } from "../../../game/status";
import type { GameActor } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { gainCharge } from "./charges";
import { perksOf } from "./perk";

/** With `bred` at 1, a bred enemy lengthens a chain, though it still pays nothing. */
export const CHAIN = ruleTable("chain", { bred: 0 });

export const bredJoinChains = ({ content }: AdventureWorld): boolean =>
  content.rules.of(CHAIN).bred > 0;

/** Whether an actor is a real enemy, bred or not, and no shell, bullet or bomb. */
export const isFoe = (actor: GameActor, { content }: AdventureWorld): boolean =>
  actor.hasCapability(Status.Hostile) &&
  !content.actors.get(actor.kind).prototype.hasCapability(Status.NotCounted);

/** Adds a defeat to Mario's chain if it belongs there. Each after the first earns a charge. */
export function extendChain(actor: GameActor, world: AdventureWorld): void {
  const { turnState, wallet, mario } = world;
  const pays = actor.hasCapability(Status.Bounty);
  const joins = pays || (actor.isBred && bredJoinChains(world) && isFoe(actor, world));
  if (!joins) return;
  const length = ++turnState.chain;
  if (!pays) turnState.bredInChain++;
  // The bred do not raise the pay for the others either, or it would pay to wait for them.
  const amount = pays ? length - turnState.bredInChain : 0;
  const balance = wallet.deposit(mario, amount);
  world.report({ type: "chained", amount, balance, ...(length !== amount && { length }) });
  if (pays) for (const perk of perksOf(world)) perk.onChain?.(amount, world);
  if (length > 1) gainCharge(world);
}
