import type { MarioWorld } from "../../game/world/mario-world";
import { ArchiveReader, invalid } from "../snapshot/archive-reader";
import { saveThing } from "../snapshot/save";
import type { RunProgress } from "../snapshot/schema";

type CarryOver = NonNullable<RunProgress["carried"]>;

/** Collects what Mario takes to the next level. A key is only for its own level, so it is dropped. */
export function carryOverFrom(world: MarioWorld): CarryOver {
  const { mario, wallet, result, content } = world;
  mario.leaveLevel();
  return {
    turns: world.turn,
    coins: wallet.balanceOf(mario),
    earned: wallet.earned,
    defeated: result.enemiesDefeated,
    resets: content.resets - world.resetManager.usesLeft,
    mario: saveThing(mario, content),
  };
}

export function applyCarryOver(carried: CarryOver, world: MarioWorld): void {
  const { mario, wallet } = world;
  const { id } = mario;
  mario.persist(new ArchiveReader(carried.mario, world));
  if (mario.hp === 0 || mario.hp > mario.maxHp) invalid("hp");
  mario.id = id;
  for (const item of mario.inventory) world.register(item);
  wallet.open(mario, carried.coins);
  wallet.earned = carried.earned;
  world.result.enemiesDefeated = carried.defeated;
  world.resetManager.used = carried.resets;
  world.turn = carried.turns + 1;
  world.turnsBefore = carried.turns;
}
