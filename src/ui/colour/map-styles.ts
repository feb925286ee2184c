import type { CellStyle, Palette } from "./palette";
import {
  BASIC_PLACES,
  type MapColours,
  type BackdropPart,
  type TileColours,
  type Place,
  type Surface,
} from "./places";
import { fadedToward, withContrast } from "./shades";
import type { Role } from "./themes";

/** Gives the style of each part of one place's map, as SGR parameters. */
export interface MapStyles {
  /** The character that fills the hills of a skyline. */
  readonly land: string;
  /** Styles ordinary ground faintly, so that actors and items stand out from it. */
  ground(surface: Surface | BackdropPart, role: Role, isFlecked?: boolean): string;
  /** Styles ground that the player should notice, such as an exit. */
  landmark(role: Role, surface: Surface): string;
  /** Adjusts the style of a ground that blocks the way but whose glyph fills only half its tile. */
  obstacle(style: string, role: Role, surface: Surface): string;
  /**
   * Adjusts the style of the skyline's last row, so that it does not look like part of the level.
   */
  horizon(style: string): string;
  /** Styles what must catch the eye, such as an actor or an item. */
  prominent(role: Role, on: Surface | BackdropPart): string;
  /** Is like `prominent` with less emphasis, for a sign. */
  subdued(role: Role, on: Surface | BackdropPart): string;
  /** Styles a highlighted tile in inverse video. */
  highlighted(role: Role): string;
  /**
   * Styles an enemy's plate: a tile filled with its colour, which reads the same on every ground.
   * One that will not act next has a fainter plate, if there are colours enough.
   */
  enemyPlate(role: Role, isIdle: boolean): string;
  /** Styles the adventure's hero, or a tile that hurts, so that no enemy looks like it. */
  plate(what: keyof MapColours["plates"]): string;
}

/** Says how a theme colours maps on a terminal with 256 colours. */
export interface MapTheme {
  readonly colours: MapColours;
  /** The least WCAG contrast of ordinary ground, and of actors and items. */
  readonly contrast: { readonly ground: number; readonly thing: number };
  readonly adjustForeground?: (colour: number) => number;
  readonly adjustBackground?: (colour: number) => number;
}

/**
 * Uses 256 colours. Every cell gets a background, so that the map is readable whatever the
 * terminal's own background is.
 */
export class FullColourMapStyles implements MapStyles {
  readonly land = " ";
  private readonly surfaces: Readonly<Record<Surface | BackdropPart, TileColours>>;
  private readonly codes = new Map<number, string>();

  constructor(
    private readonly theme: MapTheme,
    place: Place,
  ) {
    const { surfaces, byPlace } = theme.colours;
    this.surfaces = { ...surfaces, ...byPlace[place] };
  }

  ground(surface: Surface | BackdropPart, _role: Role, isFlecked = false): string {
    const [background, foreground, fleck = background] = this.surfaces[surface];
    return this.code(foreground, isFlecked ? fleck : background, "ground");
  }

  landmark(role: Role, surface: Surface): string {
    return this.prominent(role, surface);
  }

  horizon(style: string): string {
    return style;
  }

  obstacle(style: string): string {
    return style;
  }

  prominent(role: Role, on: Surface | BackdropPart): string {
    // Mario is the one tile that the eye must find at once.
    return role === "hero" ? this.highlighted(role) : `${this.subdued(role, on)};1`;
  }

  subdued(role: Role, on: Surface | BackdropPart): string {
    return this.code(this.theme.colours.foregrounds[role], this.surfaces[on][0], "thing");
  }

  highlighted(role: Role): string {
    return `${this.subdued(role, "floor")};1;7`;
  }

  enemyPlate(role: Role, isIdle: boolean): string {
    const colour = this.theme.colours.foregrounds[role];
    const [floor] = this.surfaces.floor;
    if (!isIdle) return `${this.code(floor, colour, "thing")};1`;
    const [faded, text] = fadedToward(floor, colour);
    return this.code(text, faded, "thing");
  }

  plate(what: keyof MapColours["plates"]): string {
    const [background, foreground] = this.theme.colours.plates[what];
    return `${this.code(foreground, background, "thing")};1`;
  }

  private code(
    wantedForeground: number,
    wantedBackground: number,
    weight: "ground" | "thing",
  ): string {
    const key = (wantedForeground * 256 + wantedBackground) * 2 + Number(weight === "thing");
    const known = this.codes.get(key);
    if (known !== undefined) return known;
    const { theme } = this;
    const background = theme.adjustBackground?.(wantedBackground) ?? wantedBackground;
    const foreground = theme.adjustForeground?.(wantedForeground) ?? wantedForeground;
    const code = `38;5;${withContrast(foreground, background, theme.contrast[weight])};48;5;${background}`;
    this.codes.set(key, code);
    return code;
  }
}

const UNDERLINE = "4";
const SURFACE_ROLES: Readonly<Partial<Record<Surface | BackdropPart, CellStyle["over"]>>> = {
  ...{ wall: "stone", brick: "wood", pit: "water", ice: "pipe", cloud: "stone" },
  ...{ mark: "danger", wood: "wood", stone: "stone", foliage: "foliage", pipe: "pipe" },
  ...{ water: "water", magic: "magic", heat: "heat", treasure: "treasure", friend: "friend" },
  ...{ hero: "stone", enemy: "enemy" },
};

/**
 * Uses the basic colours or none. Bare ground has no background, and a raised ground shows as a
 * background or an underline only when something stands on it.
 */
export class BasicMapStyles implements MapStyles {
  readonly land = "'";

  constructor(
    private readonly palette: Palette,
    private readonly place: Place,
  ) {}

  ground(surface: Surface | BackdropPart, role: Role): string {
    if (surface === "mark") return this.subdued(role, surface);
    const { land, wall } = BASIC_PLACES[this.place];
    const local = surface === "land" || surface === "soil" ? land : surface === "wall" && wall;
    if (local) return this.palette.basic(local);
    return this.palette.code({ role: surface === "boards" ? "earth" : role });
  }

  landmark(role: Role): string {
    return this.palette.code({ role });
  }

  horizon(style: string): string {
    return style ? `${style};${UNDERLINE}` : UNDERLINE;
  }

  obstacle(_style: string, role: Role, surface: Surface): string {
    return this.prominent(role, surface);
  }

  prominent(role: Role, on: Surface | BackdropPart): string {
    return this.palette.code({ role, over: SURFACE_ROLES[on] });
  }

  subdued(role: Role, on: Surface | BackdropPart): string {
    return this.prominent(role, on);
  }

  highlighted(role: Role): string {
    return this.palette.code({ role, isInverse: true });
  }

  /**
   * Blocks have backgrounds of the same few colours, so an enemy is also underlined. Without colour
   * it is only bold, which leaves inverse video to Mario and the cursor.
   */
  enemyPlate(role: Role): string {
    return `${this.palette.basicPlate(role)};${UNDERLINE}`;
  }

  plate(what: keyof MapColours["plates"]): string {
    return what === "hero"
      ? this.palette.code({ role: "hero" })
      : this.palette.basicPlate("danger");
  }
}
