import { Status } from "../../game/status";
import type { MarioWorld } from "../../game/world/mario-world";
import { ArchiveReader, invalid } from "../snapshot/archive-reader";
import { saveThing } from "../snapshot/save";
import type { Passage } from "../snapshot/schema";

type Luggage = NonNullable<Passage["carried"]>;

/** What goes on to the next level. A key has done its work, and stays. */
export function pack(world: MarioWorld): Luggage {
  const { mario, wallet, standing, content } = world;
  mario.inventory = mario.inventory.filter((item) => !item.hasCapability(Status.UnlocksHandcuffs));
  mario.leapIn = 0;
  return {
    turns: world.turn,
    coins: wallet.balanceOf(mario),
    earned: wallet.earned,
    defeated: standing.enemiesDefeated,
    resets: content.resets - world.resetManager.usesLeft,
    mario: saveThing(mario, content),
  };
}

export function unpack(luggage: Luggage, world: MarioWorld): void {
  const { mario, wallet } = world;
  const { id } = mario;
  mario.persist(new ArchiveReader(luggage.mario, world));
  if (mario.hp === 0 || mario.hp > mario.maxHp) invalid("hp");
  mario.id = id;
  for (const item of mario.inventory) world.admit(item);
  wallet.open(mario, luggage.coins);
  wallet.earned = luggage.earned;
  world.standing.enemiesDefeated = luggage.defeated;
  world.resetManager.used = luggage.resets;
  world.turn = luggage.turns + 1;
  world.turnsBefore = luggage.turns;
}
