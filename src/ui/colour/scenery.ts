import type { Look, Palette } from "./palette";
import {
  BASIC_PLACES,
  type Daylight,
  type Distance,
  type Paint,
  type Place,
  type Surface,
} from "./places";
import { standingOut } from "./shades";
import type { Role } from "./themes";

/** The styles of one place's map, as SGR parameters. */
export interface Scenery {
  /** What fills the hills of a skyline. */
  readonly land: string;
  /** Ground that is only the lie of the land, and so recedes. Some of its tiles are flecked. */
  ground(surface: Surface | Distance, role: Role, isFlecked?: boolean): string;
  /** Ground that is there to be noticed, such as an exit. */
  landmark(role: Role, surface: Surface): string;
  /** For a ground in some style that bars the way, but whose glyph fills only half of its tile. */
  obstacle(style: string, role: Role, surface: Surface): string;
  /** For a style of the skyline's last row, which must not seem a part of the level. */
  horizon(style: string): string;
  /** Whatever must catch the eye. */
  thing(role: Role, on: Surface | Distance): string;
  /** The same with less weight, for a sleeper or a sign. */
  aside(role: Role, on: Surface | Distance): string;
  /** A tile that is lit up. */
  lit(role: Role): string;
}

/** How a theme paints maps, where there are 256 colours. */
export interface Lighting {
  readonly daylight: Daylight;
  /** The WCAG contrast that ground just reaches, and the least that things have. */
  readonly contrast: { readonly ground: number; readonly thing: number };
  readonly ink?: (colour: number) => number;
  readonly paper?: (colour: number) => number;
}

/** Every cell has a background of its own, so the terminal's has no say in what can be read. */
export class PaintedScenery implements Scenery {
  readonly land = " ";
  private readonly paints: Readonly<Record<Surface | Distance, Paint>>;
  private readonly codes = new Map<number, string>();

  constructor(
    private readonly lighting: Lighting,
    place: Place,
  ) {
    const { usual, places } = lighting.daylight;
    this.paints = { ...usual, ...places[place] };
  }

  ground(surface: Surface | Distance, _role: Role, isFlecked = false): string {
    const [paper, ink, fleck = paper] = this.paints[surface];
    return this.code(ink, isFlecked ? fleck : paper, "ground");
  }

  landmark(role: Role, surface: Surface): string {
    return this.thing(role, surface);
  }

  horizon(style: string): string {
    return style;
  }

  obstacle(style: string): string {
    return style;
  }

  thing(role: Role, on: Surface | Distance): string {
    // Mario is the one tile that the eye must find at once.
    return role === "hero" ? this.lit(role) : `${this.aside(role, on)};1`;
  }

  aside(role: Role, on: Surface | Distance): string {
    return this.code(this.lighting.daylight.inks[role], this.paints[on][0], "thing");
  }

  lit(role: Role): string {
    return `${this.aside(role, "floor")};1;7`;
  }

  private code(wishedInk: number, wishedPaper: number, weight: "ground" | "thing"): string {
    const key = (wishedInk * 256 + wishedPaper) * 2 + Number(weight === "thing");
    const known = this.codes.get(key);
    if (known !== undefined) return known;
    const { lighting } = this;
    const paper = lighting.paper?.(wishedPaper) ?? wishedPaper;
    const ink = lighting.ink?.(wishedInk) ?? wishedInk;
    const code = `38;5;${standingOut(ink, paper, lighting.contrast[weight])};48;5;${paper}`;
    this.codes.set(key, code);
    return code;
  }
}

const UNDERLINE = "4";
const UNDER: Readonly<Partial<Record<Surface | Distance, Look["over"]>>> = {
  ...{ wall: "stone", brick: "wood", pit: "water", ice: "pipe", cloud: "stone" },
  ...{ mark: "danger", wood: "wood", stone: "stone", foliage: "foliage", pipe: "pipe" },
  ...{ water: "water", magic: "magic", heat: "heat", treasure: "treasure", friend: "friend" },
  ...{ hero: "stone", enemy: "enemy" },
};

/** For the basic colours or none: bare ground has no background, and what stands on it shows it. */
export class SketchedScenery implements Scenery {
  readonly land = "'";

  constructor(
    private readonly palette: Palette,
    private readonly place: Place,
  ) {}

  ground(surface: Surface | Distance, role: Role): string {
    if (surface === "mark") return this.aside(role, surface);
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
    return this.thing(role, surface);
  }

  thing(role: Role, on: Surface | Distance): string {
    return this.palette.code({ role, over: UNDER[on] });
  }

  aside(role: Role, on: Surface | Distance): string {
    return this.thing(role === "enemy" ? "faint" : role, on);
  }

  lit(role: Role): string {
    return this.palette.code({ role, isInverse: true });
  }
}
