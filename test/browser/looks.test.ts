import { expect, it } from "vitest";
import { sandbox } from "../support/program";
import { DESKTOP, inBrowser, open, openWorld, SIDEWAYS, UPRIGHT, world } from "./support";

const LARGEST_ROOM = world(
  "m............ ............. ....K....S... ...g......... .......o..... ..s.......h.. ............. ......g.....>",
  'name = "A room with a rather long name"\nbonus = "chain"',
);

/** Lists the buttons that are too small for a finger, or that cannot be seen whole without scrolling. */
const badButtons = (page) =>
  page.$$eval("button", (buttons) =>
    buttons
      .filter((button) => {
        const { x, y, width, height } = button.getBoundingClientRect();
        const inset = 4;
        const corners = [
          [x + inset, y + inset],
          [x + width - inset, y + height - inset],
        ];
        const isSeen = corners.every((at) => button.contains(document.elementFromPoint(...at)));
        return !isSeen || width < 44 || height < 44;
      })
      .map((button) => button.textContent),
  );

/** Lists the cards and the lists of enemies whose words do not all show. */
const overflowing = (page) =>
  page.$$eval(".side, .card", (boxes) =>
    boxes
      .filter((box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight)
      .map((box) => box.textContent),
  );

async function seriousFaults(page) {
  const { AxeBuilder } = await import("@axe-core/playwright");
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** Goes through a quest's first screens, and awaits `check` on each. */
async function tourQuest(tab, check) {
  await tab.choose("Quest", "Mario");
  await tab.page.locator(".entry button").first().click();
  while (await tab.page.locator(".pick").count()) {
    await tab.press("1");
    await check();
    await tab.press("1");
  }
  await check();
  await tab.press("P", "5");
  await check();
}

inBrowser("the page's looks", () => {
  it.each([
    ["upright", UPRIGHT],
    ["on its side", SIDEWAYS],
  ])("fit a phone that is %s, with buttons for a finger", async (_, device) => {
    const tab = await openWorld(LARGEST_ROOM, device);
    const check = async () => {
      expect(await badButtons(tab.page)).toEqual([]);
      expect(await overflowing(tab.page)).toEqual([]);
    };
    await check();
    // The far corner is in view only if the whole room is.
    await tab.page.touchscreen.tap(...(await tab.placeOf([12, 7], [13, 8])));
    await tab.shows(/flag: /i);
    await tab.choose("menu");
    await check();
    await tourQuest(tab, check);
  });

  it("show news below a first turn's lessons", async () => {
    const lesson = `par = 1\ndescription = "${"Read this first. ".repeat(11)}"`;
    const tab = await openWorld(world("m>", lesson), {
      ...SIDEWAYS,
      viewport: { width: 667, height: 340 },
    });
    const hidden = () =>
      tab.page.$eval(".told", (box) => box.scrollHeight - box.clientHeight - box.scrollTop);
    expect(await hidden()).toBeGreaterThan(1);
    await tab.choose("hint");
    await tab.shows("Hint");
    expect(await hidden()).toBeLessThanOrEqual(1);
  });

  it.each([
    ["a desktop", DESKTOP],
    ["a phone", UPRIGHT],
  ])("have no serious fault for axe on %s", async (_, device) => {
    const tab = await open(undefined, device);
    const check = async () => expect(await seriousFaults(tab.page)).toEqual([]);
    await check();
    await tourQuest(tab, check);
    await tab.press("Escape", "M");
    await check();
    await tab.press("Escape", "Tab", "8");
    await check();
  });

  it("give a screen reader the words of the screen-reader mode", async () => {
    const text = world("...... m..g.> ......");
    const box = sandbox();
    box.write("world.toml", text);
    const { stdout } = box.run("--map world.toml --screen-reader", "9\n");
    const tab = await openWorld(text);
    await tab.press("9");
    const spoken = (await tab.spoken()).trim();
    expect(spoken).toMatch(/^Turn 2\.[^]*Goomba/);
    expect(stdout).toContain(spoken);
  });
});
