import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { adventure } from "../../src/editions/adventure/adventure";
import { Playthrough } from "../../src/playthrough/playthrough";
import { boardOf } from "../../src/ui/json/frame";
import { keyHelp } from "../../src/ui/wording/descriptions/help";
import { stateText } from "../../src/ui/wording/descriptions/state";
import { readWorld } from "../../src/worlds/world-file";
import { extended } from "../examples/edition";
import { worldText } from "../support/play";

function gameOf(edition) {
  const text = worldText("m.g", { head: `edition = "${edition.name}"` });
  return new Playthrough(readWorld({ syntax: "toml", text }, [edition]), "1");
}

describe("an edition that extends", () => {
  it("classic is shown as classic is", () => {
    const game = gameOf(extended);
    expect(stateText(game.view())).toMatch(/^HP /);
    expect(keyHelp(game.content, "prompt").join()).toContain("fill bottle");
    expect(boardOf(game.view())).not.toHaveProperty("marked");
  });

  it("the adventure is shown as the adventure is", () => {
    const game = gameOf({ ...adventure, name: "sequel" });
    expect(stateText(game.view())).toMatch(/^Hearts .*Leap ready/);
    expect(keyHelp(game.content, "prompt").join()).toContain("leaps east");
    expect(boardOf(game.view())).toMatchObject({ marked: [], actors: [{ intent: "chase" }] });
  });
});

it("asks in one file of src/ui which edition is played", () => {
  const ASKS = /edition\.(ui\b|name ===|verbs\.includes\(")|hasDice/;
  const asking = readdirSync("src/ui", { recursive: true })
    .filter((file) => file.endsWith(".ts") && ASKS.test(readFileSync(`src/ui/${file}`, "utf8")))
    .map((file) => file.replaceAll("\\", "/"));
  expect(asking).toEqual(["editions/ui-of.ts"]);
});
