import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, it, onTestFinished } from "vitest";
import { LIMITS } from "../../src/support/limits";
import { sandbox, SAVED_FORMS } from "../support/program";
import { actionsIn, DESKTOP, inBrowser, open, openWorld, pageOn, PATIENCE, world } from "./support";

const FIELD = world(".......... m........> ..........", 'name = "Field"');
const MARKUP = "</script><img src=x onerror=alert(1)>";

inBrowser("the page's games", () => {
  it("go on after a reload, and after the tab was closed", async () => {
    const tab = await openWorld(FIELD);
    await tab.press("6", "6");
    await tab.page.reload();
    await tab.shows("Turn 3");
    await tab.press("6");
    await tab.page.close();
    const next = await tab.another();
    await next.shows("Turn 4");
    expect(await next.games()).toEqual(["move:e move:e move:e"]);
  });

  it("start again on a reload before the first turn, and leave nothing behind", async () => {
    const tab = await openWorld(FIELD);
    await tab.press("6", "Tab");
    await tab.choose("Quest", "Luigi", "Rank 2");
    const offered = await tab.page.locator(".cards").innerText();
    await tab.page.reload();
    expect(await tab.page.locator(".cards").innerText()).toBe(offered);
    expect(await tab.games()).toEqual(["move:e"]);
    await tab.press("1", "1");
    await tab.page.reload();
    await tab.shows("Choose your road");
    await tab.press("Tab");
    expect(await tab.download()).toMatch(/"luigi".*"rank":2|"rank":2.*"luigi"/);
  });

  it("work from a static host too, with one request", async () => {
    const asked = [];
    const server = createServer((request, response) => {
      asked.push(request.url);
      response.setHeader("content-type", "text/html").end(readFileSync("dist/page.html"));
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => void server.close());
    const tab = await open(`http://127.0.0.1:${server.address().port}/game/`);
    await tab.press("2", "5");
    expect(await tab.games()).toEqual(["wait"]);
    expect(asked).toEqual(["/game/"]);
  });

  it("follow each other in two tabs", async () => {
    const first = await openWorld(FIELD);
    await first.press("6");
    const second = await first.another();
    await second.press("9");
    await first.shows("Turn 3");
    await first.press("3");
    await second.shows("Turn 4");
    expect(await second.games()).toEqual(["move:e move:ne move:se"]);
  });

  it("part ways and both survive, if a tab plays before it has heard of the other's turn", async () => {
    const box = sandbox();
    box.write("world.toml", FIELD);
    const deaf = () => addEventListener("storage", (event) => event.stopImmediatePropagation());
    const first = await open(pageOn(box, "world.toml"), DESKTOP, deaf);
    await first.press("6");
    const second = await first.another();
    await second.press("9");
    await expect.poll(() => first.games(), PATIENCE).toEqual(["move:e move:ne"]);
    await first.press("3");
    await first.shows("saved to a new one");
    expect(await first.games()).toEqual(["move:e move:ne", "move:e move:se"]);
  });

  const refused = () => {
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
  };
  const full = () => {
    for (let size = 2 ** 23, key = 0; size >= 1;) {
      try {
        localStorage.setItem(String(key++), "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  };

  it.each([
    ["refused", refused, "store nothing"],
    ["full", full, "storage is full"],
  ])("can be downloaded if storage is %s, which is told once", async (_, before, cause) => {
    const box = sandbox();
    box.write("world.toml", FIELD);
    const tab = await open(pageOn(box, "world.toml"), DESKTOP, before);
    await tab.press("6");
    await tab.shows(cause);
    await tab.press("6");
    expect(await tab.text()).not.toContain(cause);
    box.write("game.jsonl", await tab.download());
    expect(box.frames("resume game.jsonl")[0].turn).toBe(3);
  });

  it("may come from the terminal, and go back to it", async () => {
    const box = sandbox();
    box.write("world.toml", FIELD);
    box.run("--map world.toml --record game.jsonl --json", "6\n");
    const tab = await open();
    await tab.drop("game.jsonl", readFileSync(box.path("game.jsonl"), "utf8"));
    await tab.shows("Turn 2");
    await tab.press("9", "Tab");
    const text = await tab.download();
    expect(actionsIn(text)).toBe("move:e move:ne");
    box.write("back.jsonl", text);
    expect(box.run("replay --verify back.jsonl").status).toBe(0);
  });
});

inBrowser("a player's files", () => {
  it("open however they were saved", async () => {
    const tab = await open();
    for (const [form, save] of SAVED_FORMS) {
      await tab.openFiles({ "w.toml": save(FIELD.replace("Field", form)) });
      await tab.shows(new RegExp(`${form}.*Turn 1`));
      await tab.press("Tab");
    }
  });

  it("form a pack if several are opened together", async () => {
    const tab = await open();
    const puzzle = (name) => world("m>", `name = "${name}"\npar = 1`);
    await tab.openFiles({ "b.toml": puzzle("Beta"), "a.toml": puzzle("Alpha"), "c.txt": "notes" });
    await tab.shows("Alpha");
    await tab.press("6", "Enter");
    await tab.shows("Beta");
  });

  it("keep markup as text, in the page's attachment, the game and the menus", async () => {
    const name = `${MARKUP} <!-- $& {{script}}`;
    const tab = await openWorld(world("m..>", `name = "${name}"\ndescription = "${MARKUP}"`));
    await tab.shows(name);
    await tab.press("6", "Tab");
    await tab.drop(`${MARKUP}.toml`, "=");
    await tab.shows(`${MARKUP}.toml:1`);
    expect(await tab.page.locator("img").count()).toBe(0);
  });

  it("get the terminal's message if they are bad, and the page goes on", async () => {
    const box = sandbox();
    box.write("world.toml", FIELD);
    box.run("--map world.toml --record game.jsonl --json", "6\n6\n6\n");
    const files = {
      "syntax.toml": 'name = "x\n',
      "glyph.toml": world("m.§>"),
      "empty.toml": "",
      "latin.toml": Buffer.from(`\n# caf\xe9\n${FIELD}`, "latin1"),
      "large.toml": "#".repeat(LIMITS.fileBytes + 1),
      "damaged.jsonl": readFileSync(box.path("game.jsonl"), "utf8").replace('"turn":2', '"turn":'),
    };
    const tab = await open();
    for (const [name, content] of Object.entries(files)) {
      box.write(name, content);
      const { stderr } = box.run([name.endsWith(".jsonl") ? "resume" : "--map", name, "--json"]);
      await tab.openFiles({ [name]: content });
      expect(`mario-cli: ${await tab.page.getByRole("alert").textContent()}\n`).toBe(stderr);
      await tab.choose("OK");
    }
    await tab.choose("Classic");
    await tab.shows("Turn 1");
  });
});
