import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import { Recording } from "../../src/playthrough/game-file/recording";
import { sandbox } from "../support/program";

/** These flags keep Chromium from asking any host. */
const FLAGS = [
  ...["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"],
  ...["--disable-background-networking", "--disable-component-update"],
];
/** No test measures time, so this only ends a wait that hangs. */
export const PATIENCE = { timeout: 120_000, interval: 20 };

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const UPRIGHT = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...UPRIGHT, viewport: { width: 844, height: 390 } };

let browser;

/** These tests need a browser, so only .ci/browser runs them. */
export function inBrowser(name, tests) {
  describe.runIf(process.env.CHROMIUM)(name, () => {
    beforeAll(async () => {
      const { chromium } = await import("playwright-core");
      browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: FLAGS });
    });
    afterAll(() => browser.close());
    tests();
  });
}

export const world = (map, more = "", goal = "flag") =>
  `edition = "adventure"\ngoal = "${goal}"\n${more}\n[[zone]]\nmap = """\n${map.replaceAll(" ", "\n")}\n"""\n`;

/** Writes a page with the real command, and returns its address. */
export function pageOn(box, ...argument) {
  const { stderr, status } = box.run(["web", ...argument, "--out", "page.html"]);
  expect(status, stderr).toBe(0);
  return pathToFileURL(box.path("page.html")).href;
}

/** Opens a page on a world in a new profile. */
export function openWorld(text, device) {
  const box = sandbox();
  box.write("world.toml", text);
  return open(pageOn(box, "world.toml"), device);
}

/** Opens a page in a new profile. The test fails if it reports an error, or asks for anything. */
export async function open(url = pathToFileURL("dist/page.html").href, device = DESKTOP, before) {
  const context = await browser.newContext({ reducedMotion: "reduce", ...device });
  context.setDefaultTimeout(PATIENCE.timeout);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("dialog", (dialog) => faults.push(dialog.message()));
  context.on("request", (request) => {
    if (request.url() !== url && !request.url().startsWith("data:")) faults.push(request.url());
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  if (before) await context.addInitScript(before);
  return Tab.open(context, url, device.hasTouch);
}

class Tab {
  static async open(context, url, isTouched) {
    const page = await context.newPage();
    await page.goto(url);
    return Object.assign(new Tab(), { context, url, isTouched, page });
  }

  another = () => Tab.open(this.context, this.url, this.isTouched);

  /** The words that show, without those that are only for a screen reader. */
  text = () =>
    this.page.$$eval("main > :not(.spoken)", (parts) =>
      parts.map((part) => part.innerText.replace(/\s+/g, " ")).join(" "),
    );

  shows = (words) => expect.poll(this.text, PATIENCE).toMatch(words);
  spoken = async () => (await this.page.locator("[role=status]").allTextContents()).join("\n");

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Sends keys in one task of the browser, so that no timer runs between them. Returns each screen's text. */
  pressAtOnce(keys) {
    return this.page.evaluate(
      (keys) =>
        keys.map((key) => {
          document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
          return document.querySelector("main").textContent;
        }),
      keys,
    );
  }

  async choose(...labels) {
    for (const hasText of labels) {
      const button = this.page.locator("button", { hasText }).first();
      await (this.isTouched ? button.tap() : button.click());
    }
  }

  /** Finds a tile's middle by what is painted: the map is the part of the canvas that is not clear. */
  placeOf([x, y], [width, height]) {
    return this.page.$eval(
      ".board canvas",
      (canvas, [x, y]) => {
        const span = (...box) => {
          const { data } = canvas.getContext("2d").getImageData(...box);
          const alphas = data.filter((_, index) => index % 4 === 3);
          return [alphas.findIndex(Boolean), alphas.findLastIndex(Boolean)];
        };
        const [left, right] = span(0, canvas.height >> 1, canvas.width, 1);
        const [top, bottom] = span(canvas.width >> 1, 0, 1, canvas.height);
        const box = canvas.getBoundingClientRect();
        return [box.x + left + x * (right - left), box.y + top + y * (bottom - top)];
      },
      [(x + 0.5) / width, (y + 0.5) / height],
    );
  }

  /** Each stored game, as the actions that were played in it. */
  async games() {
    const entries = await this.page.evaluate(() => Object.entries(localStorage));
    return entries
      .filter(([key]) => key.includes("/games/"))
      .sort()
      .map(([, text]) => actionsIn(text));
  }

  async download() {
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.choose(/download/i),
    ]);
    return readFileSync(await download.path(), "utf8");
  }

  /** Opens files by the menu's button. */
  async openFiles(files) {
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.choose("Open a file"),
    ]);
    await chooser.setFiles(
      Object.entries(files).map(([name, content]) => ({
        name,
        mimeType: "text/plain",
        buffer: Buffer.from(content),
      })),
    );
  }

  drop(name, text) {
    return this.page.evaluate(
      ([name, text]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      [name, text],
    );
  }

  /** The end of a room ignores keys for a moment, so this presses until it is gone. */
  async leaveVerdict() {
    while (await this.page.locator(".verdict").count()) await this.press("Enter");
  }
}

export const actionsIn = (text) => new Recording(text).turns.map(({ action }) => action).join(" ");
