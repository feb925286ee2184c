import { Chalk, type ChalkInstance } from "chalk";
import { ENEMY_FAMILIES } from "../../game/appearance";
import { Status } from "../../game/status";
import type { TileView } from "../../playthrough/tile-view";
import { capitalised } from "../wording/names";
import type { ColourLevel } from "./colour-level";
import type { Place } from "./places";
import { FullColourMapStyles, BasicMapStyles, type MapStyles } from "./map-styles";
import { THEMES, type BasicColour, type Role, type Theme } from "./themes";

/** Describes how a cell is coloured, in roles that each theme turns into its own colours. */
export interface CellStyle {
  readonly role: Role;
  /**
   * The role of the ground under an actor or an item, which shows as a background or an underline.
   */
  readonly over?: Role | undefined;
  readonly isInverse?: boolean;
}

const BOLD: readonly Role[] = [
  "hero",
  "enemy",
  "friend",
  "treasure",
  "magic",
  "key",
  "danger",
  ...ENEMY_FAMILIES,
];

export function cellStyleOf({ top, ground, isMarked }: TileView): CellStyle {
  const under = ground.appearance.tone;
  const role = top.appearance.tone;
  if (isMarked && !ground.hasCapability(Status.BlocksLeaps))
    return { role: top === ground ? "text" : role, over: "danger" };
  return { role, over: top === ground || under === "earth" ? undefined : under };
}

function sgrParametersOf(chalk: ChalkInstance): string {
  const [opening = ""] = chalk("|").split("|");
  return opening.match(/\d[\d;]*/g)?.join(";") ?? "";
}

/** Turns a theme's colours into escape codes that suit the terminal's colour level. */
export class Palette {
  private readonly theme: Theme;
  /** Caches `code` by role and then by ground, because every cell of every screen asks for one. */
  private readonly codes = new Map<Role, Map<CellStyle["over"], string>>();
  private readonly mapStyles = new Map<Place, MapStyles>();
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

  /** Colours a text for the line modes. With colour off, the result has no escape code at all. */
  paint(style: CellStyle, text: string): string {
    return this.isPlain ? text : this.chalkFor(style)(text);
  }

  /** Returns the parameters of the single SGR escape sequence that sets a style, such as "1;31". */
  code(style: CellStyle): string {
    const known = style.isInverse ? undefined : this.codes.get(style.role)?.get(style.over);
    if (known !== undefined) return known;
    const code = sgrParametersOf(this.chalkFor(style));
    const others = this.codes.get(style.role) ?? new Map<CellStyle["over"], string>();
    if (!style.isInverse) this.codes.set(style.role, others.set(style.over, code));
    return code;
  }

  /** Returns the styles in which the full screen draws the map of a place. */
  mapStylesFor(place: Place): MapStyles {
    const mapTheme = this.level === 2 ? this.theme.map : undefined;
    const styles =
      this.mapStyles.get(place) ??
      (mapTheme ? new FullColourMapStyles(mapTheme, place) : new BasicMapStyles(this, place));
    this.mapStyles.set(place, styles);
    return styles;
  }

  /** Returns the SGR code of a basic colour, or "" if the theme avoids that colour. */
  basic(colour: BasicColour): string {
    const isUsed = Object.values(this.theme.basic).includes(colour);
    return isUsed ? sgrParametersOf(this.chalk[colour]) : "";
  }

  /** Returns the SGR code of text on a role's basic colour, or of bold text if it has none. */
  basicPlate(role: Role): string {
    const colour = this.theme.basic[role];
    if (!colour) return sgrParametersOf(this.chalk.bold);
    // Black cannot be read on the two darkest colours.
    const text = colour === "blue" || colour === "red" ? this.chalk.white.bold : this.chalk.black;
    return sgrParametersOf(text[`bg${capitalised(colour) as Capitalize<BasicColour>}`]);
  }

  private chalkFor({ role, over, isInverse }: CellStyle): ChalkInstance {
    let chalk =
      this.level === 2 ? this.chalkIn256Colours(role, over) : this.chalkInBasicColours(role, over);
    if (BOLD.includes(role)) chalk = chalk.bold;
    // Mario is the one cell that the eye must find at once.
    return (isInverse ?? false) !== (role === "hero") ? chalk.inverse : chalk;
  }

  private chalkIn256Colours(role: Role, over: Role | undefined): ChalkInstance {
    const { foreground, groundBackground, foregroundOnGround, screenBackground } = this.theme;
    const behind = over && groundBackground[over];
    const colours = behind === undefined ? foreground : foregroundOnGround;
    const colour = colours[role] ?? colours.text;
    const background = behind ?? screenBackground;
    let chalk = over && behind === undefined ? this.chalk.underline : this.chalk;
    if (colour !== undefined) chalk = chalk.ansi256(colour);
    return background === undefined ? chalk : chalk.bgAnsi256(background);
  }

  private chalkInBasicColours(role: Role, over: Role | undefined): ChalkInstance {
    const { basic } = this.theme;
    const behind = over && basic[over];
    if (behind) return this.chalk.black[`bg${capitalised(behind) as Capitalize<BasicColour>}`];
    const chalk = over ? this.chalk.underline : this.chalk;
    const colour = basic[role];
    return colour ? chalk[colour] : chalk;
  }
}
