import type { MarioWorld } from "../world/mario-world";

/** Runs after every action. A blow that wins the level and takes the last heart loses it. */
export function referee(world: MarioWorld): void {
  const { mario, plan, skirmish, standing } = world;
  if (mario.hp === 0) mario.defeatedAction(skirmish.woundedBy ?? "").execute(world);
  else if (plan.goal.isMet?.(world)) {
    standing.outcome = "won";
    world.report({ type: "won", goal: plan.goal.name });
  }
}
