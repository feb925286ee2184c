import { ruleTable } from "../../../game/content/rules";
import type { Bonus, BonusProgress } from "../../../game/objectives";
import { Status } from "../../../game/status";
import type { AdventureWorld } from "../adventure-world";
import { ROOM } from "./room";

/** The length of the chain that `chain` asks for, and the turns that `swift` allows. */
export const BONUS = ruleTable("bonus", { chain: 3, turns: 8 });

const CHAIN: Bonus = {
  name: "chain",
  need: ({ content }) => content.rules.of(BONUS).chain,
  isEarnedBy: (_, { room, content }: AdventureWorld) =>
    ++room.tally >= content.rules.of(BONUS).chain,
  afterOthers({ room }: AdventureWorld) {
    room.tally = 0;
  },
};

/** As in a goal's count, a turn that stops the world is free. */
const SWIFT: Bonus = {
  name: "swift",
  need: ({ content }) => content.rules.of(BONUS).turns,
  isBroken: ({ room, content }: AdventureWorld) => room.tally >= content.rules.of(BONUS).turns,
  afterOthers({ room }: AdventureWorld) {
    room.tally++;
  },
};

const defeatBy = (name: Bonus["name"], means: Status): Bonus => ({
  name,
  isEarnedBy: (cause, { content }) =>
    content.findKind(cause)?.prototype.hasCapability(means) ?? false,
});

export const BONUSES: readonly Bonus[] = [
  CHAIN,
  defeatBy("shell", Status.Shell),
  defeatBy("pit", Status.Bottomless),
  SWIFT,
  { name: "unhurt", isBroken: ({ wasWounded }: AdventureWorld) => wasWounded },
  { name: "no-leap", isBroken: ({ turnState }: AdventureWorld) => turnState.verb === "leap" },
  { name: "no-throw", isBroken: ({ turnState }: AdventureWorld) => turnState.verb === "throw" },
];

const openBonus = ({ plan, room }: AdventureWorld): Bonus | undefined =>
  room.verdict ? undefined : plan.bonus;

function settle({ name }: Bonus, verdict: "earned" | "lost", world: AdventureWorld): void {
  world.room.verdict = verdict;
  world.room.tally = 0;
  world.report({ type: `bonus-${verdict}`, bonus: name });
}

/** Shows the bonus a defeat that pays. A bred enemy's does not, so waiting for one gains nothing. */
export function countForBonus(cause: string, world: AdventureWorld): void {
  const bonus = openBonus(world);
  if (bonus?.isEarnedBy?.(cause, world)) settle(bonus, "earned", world);
}

export function checkBonus(world: AdventureWorld): void {
  const bonus = openBonus(world);
  if (bonus?.isBroken?.(world)) settle(bonus, "lost", world);
}

export function advanceBonus(world: AdventureWorld): void {
  openBonus(world)?.afterOthers?.(world);
  checkBonus(world);
}

/** At a win, a bonus that could only be broken is earned. */
export function payBonus(world: AdventureWorld): void {
  const { plan, room, content, wallet, mario } = world;
  if (openBonus(world)?.isBroken) room.verdict = "earned";
  if (!plan.bonus || room.verdict !== "earned") return;
  const amount = content.rules.of(ROOM).bonus;
  const balance = wallet.deposit(mario, amount);
  world.report({ type: "bonus-paid", bonus: plan.bonus.name, amount, balance });
}

export function bonusProgress(world: AdventureWorld): BonusProgress | undefined {
  const { plan, room, result, content, isOver } = world;
  if (!plan.bonus) return undefined;
  const isForfeit = result.hasFailedGoal || result.outcome === "lost";
  return {
    kind: plan.bonus.name,
    state: isForfeit ? "lost" : (room.verdict ?? (isOver ? "lost" : "open")),
    coins: content.rules.of(ROOM).bonus,
    have: room.tally,
    need: plan.bonus.need?.(world),
  };
}
