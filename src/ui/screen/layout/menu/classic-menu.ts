import type { Point } from "../../../../engine/geometry";
import type { Content } from "../../../../game/content/content";
import { otherActions } from "../../../../playthrough/choices";
import type { MenuEntry } from "../../../../playthrough/playthrough";
import { shorten, widthOf } from "../../../../support/cells";
import { fullLabel, isDangerous, labelOf, warning } from "../../../wording/choices/labels";
import type { Keymap } from "../../keys/keymap";
import type { Button } from "../../scene";
import { wrapButtons, type Canvas } from "../canvas";
import type { Span } from "../panel-lines";
import { withIcon } from "../pictures/icons";
import { buttonFor, drawPad, PAD, type ChoiceMenu } from "./turn-menu";

const CELL_WIDTH = 16;
const PAD_WIDTH = 3 * CELL_WIDTH;

/**
 * Classic's menu shows the nine digits as on a number pad, the other actions beside or under them,
 * and any danger last.
 */
export class ClassicMenu implements ChoiceMenu {
  readonly height: number;
  private readonly others: readonly (readonly Button[])[];
  private readonly othersAt: Point;
  private readonly dangers: readonly MenuEntry[];
  private readonly rows: number;

  constructor(
    private readonly menu: readonly MenuEntry[],
    private readonly content: Content,
    private readonly keymap: Keymap,
    private readonly width: number,
    spareRows: number,
  ) {
    const room = width - PAD_WIDTH;
    const entries = otherActions(menu);
    const labelled = (label: (entry: MenuEntry) => string): Button[] =>
      entries.map((entry) => buttonFor(entry, keymap, label(entry)));
    const hasRoom =
      entries.length <= spareRows &&
      labelled(fullLabel).every(
        ({ key, label }) => Math.max(2, widthOf(key)) + 1 + widthOf(label) <= room,
      );
    const brief = labelled(({ offer }) => labelOf(offer).brief);
    const beside = hasRoom
      ? labelled(fullLabel).map((button) => [button])
      : wrapButtons(brief, room);
    const under = wrapButtons(brief, width);
    const goesUnder = !hasRoom && PAD.length + under.length < beside.length;
    this.others = goesUnder ? under : beside;
    this.othersAt = goesUnder ? { x: 0, y: PAD.length } : { x: PAD_WIDTH, y: 0 };
    this.dangers = menu.filter(({ forecast }) => isDangerous(forecast));
    this.rows = menu.length > 0 ? Math.max(PAD.length, this.othersAt.y + this.others.length) : 0;
    this.height = this.rows + (this.dangers.length > 0 ? 1 : 0);
  }

  get buttons(): readonly Button[] {
    return this.others.flat();
  }

  get warnings(): Span[] {
    const line = this.warningLine();
    return line ? [[line, "danger"]] : [];
  }

  faceOf(digit: string, hasPictures: boolean): Omit<Button, "key"> | undefined {
    const entry = this.menu.find(({ key }) => key === digit);
    if (!entry) return undefined;
    const words = shorten(labelOf(entry.offer).brief, CELL_WIDTH - 4);
    const label = hasPictures ? withIcon(words, entry, this.content, CELL_WIDTH - 3) : words;
    return { label, isRisky: isDangerous(entry.forecast) };
  }

  draw(canvas: Canvas, top: number): void {
    if (this.height === 0) return;
    drawPad(canvas, top, CELL_WIDTH, (digit) => this.faceOf(digit, canvas.pictures !== undefined));
    canvas.buttons(this.othersAt.x, top + this.othersAt.y, this.others);

    const line = this.warningLine();
    if (line) canvas.text(0, top + this.rows, shorten(line, this.width), "danger");
  }

  /** Describes the deadly choices if there are any, and then only lists the keys of the heavy ones. */
  private warningLine(): string | undefined {
    const deadly = this.dangers.filter(({ forecast }) => forecast.risk === "deadly");
    const told = deadly.length > 0 ? deadly : this.dangers;
    const heavy = this.dangers.filter((entry) => !told.includes(entry));
    const [worst] = told.map(({ forecast }) => forecast).sort((a, b) => b.harm - a.harm);
    if (!worst) return undefined;
    const keys = (entries: readonly MenuEntry[]): string =>
      entries
        .map(({ key }) => this.keymap.show(key))
        .sort()
        .join(" ");
    const { flag, text } = warning(worst);
    return `! ${flag} after ${keys(told)}: ${text}${heavy.length > 0 ? `; RISK after ${keys(heavy)}` : ""}`;
  }
}
