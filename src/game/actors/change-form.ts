import { DefeatAction } from "../actions/fighting/defeat-action";
import { refer } from "../events";
import { wouldFall } from "../fight/slide";
import type { GameActor } from "../kingdom";
import type { MarioWorld } from "../world/mario-world";

/** Turns an actor into another kind where it stands. If that could not stand there, it falls as it is. */
export function changeForm(
  actor: GameActor,
  kind: string,
  world: MarioWorld,
): GameActor | undefined {
  const { location } = actor;
  const form = world.content.actors.get(kind).create();
  if (wouldFall(form, location)) {
    new DefeatAction(actor, location.ground.kind).execute(world);
    return undefined;
  }
  world.report({ type: "changed", actor: refer(actor), becomes: kind }, location);
  world.replaceActor(actor, form);
  form.settle?.(world);
  form.onFight?.();
  return form;
}
