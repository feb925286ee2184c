import type { Forecast } from "../../../../game/forecast";
import { otherActions, withPrefix } from "../../../../playthrough/choices";
import { warnedMenu } from "../../../../playthrough/corners";
import { DIRECTION_PREFIXES, ITEM_PREFIXES } from "../../../../playthrough/keys";
import type { MenuEntry } from "../../../../playthrough/menu-entry";
import type { View } from "../../../../playthrough/view";
import { shorten, widthOf } from "../../../../support/cells";
import { CORNERED } from "../../../wording/choices/corners";
import { briefHarm, harmPlace } from "../../../wording/choices/harm";
import { isDangerous, labelOf, warning } from "../../../wording/choices/labels";
import { padLabel } from "../../../wording/choices/pad-label";
import { throwLabel } from "../../../wording/quest/build";
import { SHORTCUTS, type Keymap } from "../../keys/keymap";
import type { Button, Scene } from "../../scene";
import { SIGNS } from "../map/signs";
import type { Span } from "../panel-lines";
import { withIcon } from "../pictures/icons";
import { buttonFor, drawPad, PAD, type ChoiceMenu } from "./turn-menu";
import { wrapButtons, type Canvas } from "../canvas";

const CELL = { narrowest: 15, widest: 20, aiming: 27 };
/** Under a room no row is spare, so the actions always stay beside the pad, in this many columns. */
const ROOM_FOR_ACTIONS = 23;
/** The actions beside the pad need at least this many columns. */
const LEAST_ROOM = 19;
const GAP = 2;
const STILL_NOW = "The map shows AFTER that choice. This menu is still for NOW.";

/**
 * The adventure's menu shows what each choice will do. All leaps share one button, as do all
 * throws. While one of them is being aimed, the pad shows those instead of the steps.
 */
export class AdventureMenu implements ChoiceMenu {
  readonly height: number;
  private readonly cellWidth: number;
  private readonly others: readonly (readonly Button[])[];
  private readonly isBeside: boolean;
  private readonly isCompact: boolean;
  private readonly menu: readonly MenuEntry[];
  private readonly view: View;
  private readonly aimed: string;
  private readonly offersPreview: boolean;
  private readonly isUnderPreview: boolean;

  constructor(
    scene: Scene,
    private readonly keymap: Keymap,
    private readonly width: number,
  ) {
    const { game, isInRoom = false, aimed = "", warnsOfCorners = false } = scene;
    const menu = (this.menu = warnedMenu(game, warnsOfCorners));
    this.view = game.view();
    this.aimed = aimed;
    this.offersPreview = scene.offersPreview ?? false;
    this.isUnderPreview = scene.preview !== undefined;
    this.isCompact = isInRoom;
    const forActions = this.isCompact ? ROOM_FOR_ACTIONS : LEAST_ROOM;
    const [least, most] = aimed ? [0, CELL.aiming] : [forActions, CELL.widest];
    this.cellWidth = Math.min(most, Math.max(CELL.narrowest, Math.floor((width - least) / 3)));
    const buttons = aimed ? [] : this.otherButtons();
    const room = width - 3 * this.cellWidth;
    const beside =
      buttons.length <= PAD.length ? buttons.map((one) => [one]) : wrapButtons(buttons, room);
    const under = wrapButtons(buttons, width);
    this.isBeside =
      beside.length <= PAD.length + under.length &&
      buttons.every(({ key, label }) => widthOf(key) + 1 + widthOf(label) <= room);
    this.others = this.isBeside ? beside : under;
    const rows = this.isBeside ? Math.max(PAD.length, beside.length) : PAD.length + under.length;
    // The row for warnings is always there, so that the pad holds still.
    this.height = menu.length > 0 ? rows + 1 : 0;
  }

  get buttons(): readonly Button[] {
    return this.others.flat();
  }

  get warnings(): Span[] {
    const lines: Span[] = [
      [this.cornerLine(), "treasure"],
      [this.harmLine(this.width), "danger"],
    ];
    return lines.filter(([text]) => text !== "");
  }

  faceOf(digit: string, hasPictures: boolean): Omit<Button, "key"> | undefined {
    const { menu, aimed, cellWidth, view } = this;
    const entry = menu.find(({ key }) => key === aimed + digit);
    if (!entry) return undefined;
    const words = padLabel(entry, cellWidth - 3);
    const label = hasPictures ? withIcon(words, entry, view.content, cellWidth - 2) : words;
    return { label, isRisky: isDangerous(entry.forecast), corners: entry.corners };
  }

  draw(canvas: Canvas, top: number): void {
    if (this.height === 0) return;
    const { cellWidth } = this;
    drawPad(canvas, top, cellWidth, (digit) => this.faceOf(digit, canvas.pictures !== undefined));
    if (this.isBeside) canvas.buttons(3 * cellWidth, top, this.others);
    else canvas.buttons(0, top + PAD.length, this.others);
    const foot = top + this.height - 1;
    // This turn's warnings would be taken for those of the previewed board.
    if (this.isUnderPreview) canvas.text(0, foot, STILL_NOW, "key");
    else this.drawWarnings(canvas, foot);
  }

  /** Draws the warning of corners, then that of harm, then the preview's key if there is room. */
  private drawWarnings(canvas: Canvas, y: number): void {
    const { keymap, width } = this;
    const corners = this.cornerLine();
    const left = corners === "" ? 0 : canvas.text(0, y, corners, "treasure") + GAP;
    const used = canvas.text(left, y, this.harmLine(width - left), "danger");
    const preview = { key: keymap.show(SHORTCUTS.preview), label: "preview" };
    const start = width - widthOf(`${preview.key} ${preview.label}`) - 1;
    if (this.offersPreview && used + GAP <= start) canvas.button(start, y, preview);
  }

  private otherButtons(): Button[] {
    const { menu, keymap } = this;
    const { leap, throw: fire } = DIRECTION_PREFIXES;
    const [leaps, throws] = [withPrefix(leap, menu), withPrefix(fire, menu)];
    const stomps = leaps.filter(({ offer }) => offer.type === "leap" && offer.target);
    const ways = stomps.map(({ key }) => key.slice(1)).sort();
    const throwing = throwLabel(this.view, throws.length > 0);
    const { leapIn } = this.view;
    const barred = leapIn > 0 ? `leap in ${leapIn}` : "leap: no room";
    const verbs = this.isCompact && ways.length > 2 ? "stomp" : "leap, stomp";
    const open = ways.length > 0 ? `${verbs} ${ways.join(" ")}` : "leap";
    return [
      { key: keymap.show(leap), label: leaps.length > 0 ? open : barred },
      ...(throwing ? [{ key: keymap.show(fire), label: throwing }] : []),
      ...otherActions(menu)
        .filter(({ offer }) => !("direction" in offer) && offer.type !== "drop")
        .map((entry) => buttonFor(entry, keymap, labelOf(entry.offer).brief)),
      ...(menu.some(({ offer }) => offer.type === "drop")
        ? [{ key: keymap.show(ITEM_PREFIXES.drop), label: "drop" }]
        : []),
    ];
  }

  /** Lists the choices that the warnings cover. Leaps and throws are included only while aimed. */
  private get shown(): MenuEntry[] {
    const { menu, aimed } = this;
    return aimed
      ? withPrefix(aimed, menu)
      : menu.filter(({ key, offer }) => key.length === 1 || !("direction" in offer));
  }

  /** Gives a choice's key. Where every choice under a prefix shares a fault, the prefix stands for all. */
  private shortKey(key: string, hasFault: (entry: MenuEntry) => boolean | undefined): string {
    const { menu, aimed, keymap } = this;
    const alike = aimed || key.length === 1 ? [] : withPrefix(key.charAt(0), menu);
    const isWhole = alike.length > 1 && alike.every(hasFault);
    return keymap.show(isWhole ? key.charAt(0) : key.slice(aimed.length));
  }

  private cornerLine(): string {
    const corners = (entry: MenuEntry): boolean | undefined => entry.corners;
    const keys = new Set(this.shown.filter(corners).map(({ key }) => this.shortKey(key, corners)));
    // The map marks a leap's tile before it is aimed, so this line explains that mark too.
    const leaps = this.aimed ? [] : withPrefix(DIRECTION_PREFIXES.leap, this.menu).filter(corners);
    const ways = leaps.map(({ key }) => key.slice(1)).sort();
    const parts = [[...keys].sort(), ways.length > 0 ? ["leap", ...ways] : []].flatMap(
      (part) => part.join(" ") || [],
    );
    if (parts.length === 0) return "";
    const line = `${SIGNS.corners} ${CORNERED.flag}: ${parts.join(", ")}`;
    const isAlone = !this.shown.some(({ forecast }) => isDangerous(forecast));
    return isAlone
      ? shorten(`${line} (${CORNERED.text})`, this.width)
      : shorten(line, this.width >> 1);
  }

  /** Names each cause of harm once, with the keys that lead to it. */
  private harmLine(width: number): string {
    const { view } = this;
    const hurts = ({ forecast }: MenuEntry): boolean => isDangerous(forecast);
    const hurting = this.shown.filter(hurts);
    const [first] = hurting;
    if (!first) return "";
    const lineBy = (cause: (forecast: Forecast) => string): string => {
      const keys = new Map<string, Set<string>>();
      for (const { key, forecast } of hurting) {
        const why = cause(forecast);
        keys.set(why, (keys.get(why) ?? new Set()).add(this.shortKey(key, hurts)));
      }
      const causes = [...keys].map(([why, some]) => `${[...some].sort().join(" ")} ${why}`);
      return `! ${warning(first.forecast).flag}: ${causes.join("; ")}`;
    };
    const whole = lineBy((forecast) => harmPlace(forecast, view));
    if (widthOf(whole) <= width) return whole;
    return shorten(lineBy(briefHarm), width);
  }
}
