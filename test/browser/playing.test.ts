import { mkdirSync } from "node:fs";
import { expect, it } from "vitest";
import { startPlayer } from "../../src/bot/strategies";
import { bundledGame } from "../support/bundled";
import { sandbox } from "../support/program";
import { actionsIn, inBrowser, open, openWorld, pageOn, PATIENCE, UPRIGHT, world } from "./support";

const ROOM = world("...... m.g..> ......");
const SIZE = [6, 3];

inBrowser("playing on the page", () => {
  it("solves a puzzle by the terminal's keys, and goes on to the next", async () => {
    const tab = await open();
    await tab.press("5");
    await tab.choose("Mind the Gap");
    await tab.press("ArrowRight", "Shift+ArrowRight", "o");
    await tab.shows(/Hint \(.*it wins in 3 turns/);
    await tab.press("5", "l", "Space", "6");
    await tab.shows("next puzzle");
    expect(await tab.games()).toEqual(["move:e leap:e wait move:e leap:e"]);
    await tab.press("Enter");
    expect(await tab.text()).not.toContain("Mind the Gap");
  });

  it("wins a room by touch, where a first tap only previews", async () => {
    const tab = await openWorld(ROOM, UPRIGHT);
    const tap = async (...tile) => tab.page.touchscreen.tap(...(await tab.placeOf(tile, SIZE)));
    await tab.shows("Tap a tile");
    await tap(1, 0);
    await tab.shows("PREVIEW Walk north-east");
    await tap(2, 1);
    await tab.shows("PREVIEW Stomp the Goomba");
    expect(await tab.games()).toEqual([]);
    await tap(2, 1);
    await tap(2, 1);
    await tab.shows("PREVIEW Wait");
    for (const x of [4, 4]) await tap(x, 1);
    await tab.choose(/^6/);
    await tab.shows(/PREVIEW Walk east.*wins/);
    await tab.choose(/^6/);
    await tab.shows("play again");
    expect(await tab.games()).toEqual(["leap:e leap:e move:e"]);
  });

  it("names no key and no command to a finger, which can try a lost puzzle again", async () => {
    const tab = await openWorld(world("m.>", "par = 1"), UPRIGHT);
    await tab.choose("leap");
    await tab.shows("Leap which way? Tap");
    await tab.choose("back", "hint");
    await tab.shows("Hint: Leap east");
    await tab.choose("wait", "wait", "undo");
    await tab.shows("Undone");
    expect(await tab.text()).not.toContain("redoes");
    await tab.choose(/^6/, /^6/, /^6/, /^6/);
    await tab.shows("COURSE CLEAR!");
    expect(await tab.text()).not.toContain("mario-cli");

    await tab.drop("stuck.toml", world("m##>", "par = 2"));
    await tab.shows("Par 2");
    await tab.choose("wait", "wait");
    await tab.shows("No win is left from here. Try again");
    await tab.choose("try again");
    await tab.shows("Turn 1");
  });

  it("goes to a turn of a replay by touch", async () => {
    const tab = await openWorld(world("m........>"), UPRIGHT);
    await tab.press(..."66666");
    await tab.choose("menu", "Watch its replay", "go to turn", "4", "erase", "3", /go$/);
    await tab.shows(/Turn 3 .*paused/);
  });

  it("previews under the mouse, plays on a click, and asks before harm", async () => {
    const tab = await openWorld(ROOM);
    await tab.page.mouse.move(...(await tab.placeOf([1, 1], SIZE)));
    await tab.shows("PREVIEW Walk east");
    await tab.page.mouse.click(...(await tab.placeOf([1, 1], SIZE)));
    await tab.shows("do it anyway");
    await tab.page.mouse.click(...(await tab.placeOf([2, 1], SIZE)));
    expect(await tab.games()).toEqual(["leap:e"]);
  });

  it("leaves the browser its shortcuts, and lets no held key answer a question", async () => {
    const tab = await openWorld(ROOM);
    const isTaken = (init) =>
      tab.page.evaluate((init) => {
        const event = new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true });
        return !document.body.dispatchEvent(event);
      }, init);
    for (const init of [
      { key: "l", ctrlKey: true },
      { key: "r", metaKey: true },
      { key: "ArrowLeft", altKey: true },
      { key: "Tab", shiftKey: true },
      { key: "F5" },
    ])
      expect(await isTaken(init), init.key).toBe(false);
    await tab.press("6");
    await isTaken({ key: "Enter", repeat: true });
    expect(await tab.games()).toEqual([]);
    await tab.press("Enter");
    expect(await tab.games()).toEqual(["move:e"]);
  });

  it.each([
    ["no-preference", true],
    ["reduce", false],
  ])("with reduced motion at %s, moves smoothly: %s", async (reducedMotion, moves) => {
    const tab = await openWorld(ROOM, { reducedMotion });
    await tab.page.clock.install({ time: 0 });
    await tab.page.clock.pauseAt(1e9);
    await tab.press("L");
    const pictures = new Set();
    for (let frame = 0; frame < 5; frame++) {
      pictures.add(await tab.page.$eval(".board canvas", (canvas) => canvas.toDataURL()));
      await tab.page.clock.runFor(35);
    }
    expect(pictures.size).toBe(moves ? 5 : 1);
  });

  it("follows Mario over a map that is larger than the screen", async () => {
    const tab = await openWorld(world(`m${".".repeat(60)}>`), UPRIGHT);
    await tab.press(..."6".repeat(30));
    const { x, y, width, height } = await tab.page.locator(".board").boundingBox();
    await tab.page.touchscreen.tap(x + width / 2, y + height / 2);
    await tab.shows("PREVIEW Wait");
  });

  it("answers keys while the solver works on a hint", async () => {
    const tab = await open();
    await tab.drop(
      "deep.toml",
      world("m.......... ..K..S..K.. .o...S...o. ..S..K..S..", "par = 30", "clear"),
    );
    await tab.shows("Par 30");
    const screens = await tab.pressAtOnce(["o", "?"]);
    expect(screens).toEqual([
      expect.stringContaining("Thinking"),
      expect.stringContaining("number pad"),
    ]);
  });

  it("reviews a lost heart, and lets the player try it again", async () => {
    const tab = await openWorld(world("...... m.g..> ......", "[rules]\nmario.hp = 1"));
    await tab.press("6", "Enter");
    await tab.choose("review");
    await tab.choose("try it again");
    await tab.shows("leave practice");
  });

  it("keeps the actions for which a phone has no room behind one button", async () => {
    const tab = await openWorld('[[zone]]\nmap = "mO"', UPRIGHT);
    await tab.choose("more");
    await tab.shows("bottle $0");
    await tab.page.locator(".rest button", { hasText: "back" }).tap();
    await tab.choose("talk");
    expect(await tab.games()).toEqual([expect.stringMatching(/^talk/)]);
  });

  it("plays a pack that came in the page, one puzzle after another", async () => {
    const box = sandbox();
    mkdirSync(box.path("pack"));
    box.write("pack/10.toml", world("m>", 'name = "Tenth"\npar = 1'));
    box.write("pack/2.toml", world("m>", 'name = "Second"\npar = 1'));
    const tab = await open(pageOn(box, "pack"));
    await tab.shows("Second");
    await tab.press("6");
    await tab.page.reload();
    await tab.choose("next puzzle");
    await tab.shows("Tenth");
  });

  it("plays a whole quest as Node does, and its file verifies and replays", async () => {
    const seed = "browser";
    const game = bundledGame("quest", seed);
    const decide = startPlayer(game);
    const tab = await open();
    await tab.choose("Settings", "Ask before harm", "back", "Quest", "Seed");
    await tab.page.getByRole("textbox").fill(seed);
    await tab.press("Enter", "1", "1");
    const [actions, keys] = [[], []];
    while (!game.isOver) {
      const { id } = decide(game);
      const { key } = game.menu().find((entry) => entry.id === id);
      const isPick = game.view().pick !== undefined;
      keys.push(...key.repeat(isPick || id === "reset" ? 2 : 1));
      game.step(id);
      actions.push(id);
      if (isPick || !(game.isOver || game.hasEnteredLevel)) continue;
      await tab.pressAtOnce(keys.splice(0));
      await tab.leaveVerdict();
    }
    await tab.shows(game.view().outcome === "won" ? "PEACH IS HOME!" : "GAME OVER");
    await tab.press("Tab");
    const text = await tab.download();
    expect(actionsIn(text)).toBe(actions.join(" "));
    await tab.choose("Scores");
    await tab.shows("q1-browser");

    const box = sandbox();
    box.write("game.jsonl", text);
    expect(box.run("replay --verify game.jsonl")).toMatchObject({ status: 0, stderr: "" });
    const friend = await open(pageOn(box, "game.jsonl"));
    await expect.poll(friend.text, PATIENCE).toMatch(/Replay: [1-9]/);
  });
});
