import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { adventureText } from "../adventure/support";
import { sandbox } from "../support/program";
import { onTerminal } from "../support/pty";

it("is aimed, warned of and won on a terminal, and filmed in wide tiles", async () => {
  const box = sandbox();
  box.write("room.toml", adventureText("m.g.g", { goal: "clear", head: 'description = "Hop."' }));
  const game = onTerminal(box, "--map room.toml --record game.jsonl", { env: { NO_COLOR: "1" } });
  await game.shows(/m ! g \. g[^]*Hop\.[^]*Press Space to leap/);
  await game.press("\x1b[C", "Mario would be beside the Goomba");
  await game.press(" ", /m \. g6[^]*6 stomp g: defeats 1/);
  await game.press("l", "Chain 1: next pays $2");
  await game.press("\x1b[1;2C", "Victory!");
  await game.quit();
  await game.isRestored();
  box.run("replay game.jsonl --cast game.cast");
  expect(readFileSync(box.path("game.cast"), "utf8")).toMatch(
    /Hop\.[^]*Leap ready|Leap ready[^]*Hop\./,
  );
});
