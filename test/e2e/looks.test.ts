import { expect, it } from "vitest";
import { FRAME_MS } from "../../src/ui/screen/motion/frame";
import { adventureText } from "../adventure/support";
import { strangeCodes } from "../support/emulator";
import { sandbox } from "../support/program";
import { onTerminal, withStoppedClock } from "../support/pty";
import { recordedOn } from "../support/recorded";
import { keysToExit, recordedRun, TINY_RUN } from "../support/tiny-run";

it("goes in emoji by the run's map to a boss, on a terminal", async () => {
  const box = sandbox();
  box.write("run.toml", TINY_RUN);
  const game = onTerminal(box, "--map run.toml --seed 1 --tiles emoji --no-save");
  await game.shows("👨");
  await game.press(
    keysToExit(recordedRun(TINY_RUN)).join(""),
    /FIELD BOSS[^]*Boom Boom \[[^]*Any key goes on/,
  );
  await game.press("6", /Boom Boom \[[#|]+\][^]*👨 (\. ){4}🦍/);
  expect(strangeCodes(game.bytes())).toEqual([]);
});

it("moves on a terminal, and comes to rest by itself", async () => {
  const box = sandbox();
  box.write("room.toml", adventureText("........ mD.g.g.# ......#S"));
  const { timed } = withStoppedClock(box, "--map room.toml --no-save");
  const frames = [await timed("6")];
  while (frames.length < 8) frames.push(await timed(FRAME_MS));
  expect(frames.filter((frame) => frame.includes("+2"))).not.toEqual([]);
  expect(frames.at(-1)).toMatch(/_m_ +\.-\.\d####[^]*\{D\} ####/);
  expect(frames.at(-1)).toContain("$3");
  expect(frames.at(-1)).not.toContain("+2");
});

it("writes a cast on a terminal, whatever mistake the settings have", async () => {
  const box = sandbox();
  box.write("game.jsonl", recordedOn("m.").file.text);
  box.write("settings.toml", "mouse = maybe");
  await onTerminal(box, "replay game.jsonl --cast game.cast").shows("Wrote game.cast.");
});
