import { refTo } from "./events";
import type { Speaker } from "./roles";
import type { GameActor } from "./types";
import type { MarioWorld } from "./world/mario-world";

/** Has a speaker say a random line. Speech has its own stream of dice, so it never changes a game's course. */
export function speak(speaker: GameActor & Speaker, world: MarioWorld, asked: boolean): void {
  const line = world.dice.of("speech").pick(speaker.lines(world));
  if (line) world.report({ type: "said", actor: refTo(speaker), line, asked });
}
