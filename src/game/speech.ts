import { stepsBetween } from "../engine/geometry";
import { refer } from "./events";
import type { GameActor } from "./kingdom";
import type { MarioWorld } from "./mario-world";
import { isSpeaker, type Speaker } from "./roles";

// Speech draws only from its own stream, so it never changes the course of a game.

export function speak(speaker: GameActor & Speaker, world: MarioWorld, asked: boolean): void {
  const line = world.dice.speech.pick(speaker.lines(world));
  if (line) world.report({ type: "said", actor: refer(speaker), line, asked });
}

/** Now and then, someone near Mario says a line unasked. */
export function chatter(world: MarioWorld): void {
  const { every, range, chance } = world.rules.speech;
  if (world.turn % every !== 0 || world.hasReported("said")) return;
  if (!world.dice.speech.chance(chance)) return;
  const here = world.mario.location;
  const speaker = world.dice.speech.pick(
    [...world.actors].filter(
      (actor): actor is GameActor & Speaker =>
        actor.location.map === here.map &&
        stepsBetween(actor.location, here) <= range &&
        isSpeaker(actor),
    ),
  );
  if (speaker) speak(speaker, world, false);
}
