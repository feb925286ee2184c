import { Chalk, type ChalkInstance } from "chalk";
import { Status } from "../../game/status";
import type { TileView } from "../../playthrough/tile-view";
import { capitalised } from "../wording/names";
import type { ColourLevel } from "./colour-level";
import type { Place } from "./places";
import { PaintedScenery, SketchedScenery, type Scenery } from "./scenery";
import { THEMES, type BasicColour, type Role, type Theme } from "./themes";

export interface Look {
  readonly role: Role;
  /** What shows from under it. */
  readonly over?: Role | undefined;
  readonly isInverse?: boolean;
}

const BOLD: readonly Role[] = ["hero", "enemy", "friend", "treasure", "magic", "key", "danger"];

export function lookOf({ top, ground, isMarked }: TileView): Look {
  const under = ground.appearance.tone;
  const role = top.appearance.tone;
  if (isMarked && !ground.hasCapability(Status.Towering))
    return { role: top === ground ? "text" : role, over: "danger" };
  return { role, over: top === ground || under === "earth" ? undefined : under };
}

function codeOf(brush: ChalkInstance): string {
  const [opening = ""] = brush("|").split("|");
  return opening.match(/\d[\d;]*/g)?.join(";") ?? "";
}

/** A theme, on a terminal with so many colours. */
export class Palette {
  private readonly theme: Theme;
  /** By role, then by what it is over. It is asked for every cell of every screen. */
  private readonly codes = new Map<Role, Map<Look["over"], string>>();
  private readonly sceneries = new Map<Place, Scenery>();
  // Without colour the full screen still has bold, underline and inverse.
  private readonly chalk = new Chalk({ level: 2 });

  constructor(
    theme: Theme,
    private readonly level: ColourLevel,
  ) {
    this.theme = level === 0 ? THEMES.mono : theme;
  }

  get isPlain(): boolean {
    return this.level === 0;
  }

  /** For lines of text, which hold no escape code at all when colour is off. */
  paint(look: Look, text: string): string {
    return this.isPlain ? text : this.brush(look)(text);
  }

  /** The parameters of the one SGR sequence that sets a look. */
  code(look: Look): string {
    const known = look.isInverse ? undefined : this.codes.get(look.role)?.get(look.over);
    if (known !== undefined) return known;
    const code = codeOf(this.brush(look));
    const others = this.codes.get(look.role) ?? new Map<Look["over"], string>();
    if (!look.isInverse) this.codes.set(look.role, others.set(look.over, code));
    return code;
  }

  /** The styles of the full screen's map. */
  sceneryOf(place: Place): Scenery {
    const lighting = this.level === 2 ? this.theme.lighting : undefined;
    const scenery =
      this.sceneries.get(place) ??
      (lighting ? new PaintedScenery(lighting, place) : new SketchedScenery(this, place));
    this.sceneries.set(place, scenery);
    return scenery;
  }

  /** The code of a basic colour, if the theme has any use for it. */
  basic(colour: BasicColour): string {
    const isUsed = Object.values(this.theme.basic).includes(colour);
    return isUsed ? codeOf(this.chalk[colour]) : "";
  }

  private brush({ role, over, isInverse }: Look): ChalkInstance {
    let brush = this.level === 2 ? this.among256(role, over) : this.amongBasic(role, over);
    if (BOLD.includes(role)) brush = brush.bold;
    // Mario is the one cell that the eye must find at once.
    return (isInverse ?? false) !== (role === "hero") ? brush.inverse : brush;
  }

  private among256(role: Role, over: Role | undefined): ChalkInstance {
    const { ink, backing, inkOnBacking, paper } = this.theme;
    const behind = over && backing[over];
    const colour =
      behind === undefined ? (ink[role] ?? ink.text) : (inkOnBacking[role] ?? inkOnBacking.text);
    const background = behind ?? paper;
    let brush = over && behind === undefined ? this.chalk.underline : this.chalk;
    if (colour !== undefined) brush = brush.ansi256(colour);
    return background === undefined ? brush : brush.bgAnsi256(background);
  }

  private amongBasic(role: Role, over: Role | undefined): ChalkInstance {
    const { basic } = this.theme;
    const behind = over && basic[over];
    if (behind) return this.chalk.black[`bg${capitalised(behind) as Capitalize<BasicColour>}`];
    const brush = over ? this.chalk.underline : this.chalk;
    const colour = basic[role];
    return colour ? brush[colour] : brush;
  }
}
