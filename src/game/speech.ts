import { stepsBetween } from "../engine/geometry";
import type { Phase } from "../engine/world";
import type { Numbers } from "./content/rules";
import { refer } from "./events";
import type { GameActor, Kingdom } from "./kingdom";
import { isSpeaker, type Speaker } from "./roles/actor-roles";
import type { MarioWorld } from "./world/mario-world";

// Speech draws only from its own stream, so it never changes the course of a game.

export function speak(speaker: GameActor & Speaker, world: MarioWorld, asked: boolean): void {
  const line = world.dice.of("speech").pick(speaker.lines(world));
  if (line) world.report({ type: "said", actor: refer(speaker), line, asked });
}

/** A phase: now and then, someone near Mario says a line unasked. */
export const chatter =
  ({ every, range, chance }: Numbers<"every" | "range" | "chance">): Phase<Kingdom> =>
  (world) => {
    if (world.turn % every !== 0 || world.news.has("said")) return;
    const dice = world.dice.of("speech");
    if (!dice.chance(chance)) return;
    const here = world.mario.location;
    const speaker = dice.pick(
      [...world.actors].filter(
        (actor): actor is GameActor & Speaker =>
          actor.location.map === here.map &&
          stepsBetween(actor.location, here) <= range &&
          isSpeaker(actor),
      ),
    );
    if (speaker) speak(speaker, world, false);
  };
