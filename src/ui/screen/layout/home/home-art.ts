import type { Size } from "../../../../engine/geometry";
import type { Role } from "../../../colour/themes";
import type { Canvas } from "../canvas";

// Solid shapes are inverse cells, so the pictures are ASCII and need no colour.

interface Drawing {
  readonly role: Role;
  /** A space is transparent, and "#" is a solid cell. */
  readonly rows: readonly string[];
  /** Whether characters other than "#" are drawn in inverse too. */
  readonly isSolid?: boolean;
}

const LETTERS: readonly Drawing[] = [
  { role: "enemy", rows: ["#   #", "## ##", "# # #", "#   #", "#   #"] },
  { role: "good", rows: [" ## ", "#  #", "####", "#  #", "#  #"] },
  { role: "treasure", rows: ["### ", "#  #", "### ", "#  #", "#  #"] },
  { role: "water", rows: ["###", " # ", " # ", " # ", "###"] },
  { role: "good", rows: [" ## ", "#  #", "#  #", "#  #", " ## "] },
];
const LETTER_ROWS = 5;

const PIPE: Drawing = { role: "foliage", rows: ["########", " ###### ", " ###### "] };
const JAWS: Drawing = { role: "enemy", rows: [" (\\  /) ", "  (\\/)  "] };
const STALK: Drawing = { role: "foliage", rows: [" <\\||/> "] };
const CASTLE: Drawing = {
  role: "earth",
  isSolid: true,
  rows: ["  # # #  ", "  #####  ", "# ## ## #", "#########", "###   ###", "###   ###"],
};
const FLAG: Drawing = { role: "enemy", rows: ["|>", "|"] };
const CLOUD: Drawing = { role: "faint", rows: ["   .--.   ", " .(    ). ", "(___.____)"] };
const HILL: Drawing = {
  role: "foliage",
  isSolid: true,
  rows: ["      ####      ", "    #####''#    ", "  ##''########  ", "##########''####"],
};
const GREAT_PLANT: Drawing = {
  role: "enemy",
  isSolid: true,
  rows: [
    "  ##        ##  ",
    " #o#>      <#o# ",
    " ####>    <#### ",
    "  #o###><###o#  ",
    "    ########    ",
  ],
};
const GREAT_STALK: Drawing = { role: "foliage", rows: ["  ###  ||  ###  ", "    ###||###    "] };
const BUSH: Drawing = { role: "foliage", rows: ["(^^^^)"] };
const BRICKS: Drawing = { role: "heat", isSolid: true, rows: ["_|_   _|_   _|_"] };
const BLOCKS: Drawing = { role: "treasure", isSolid: true, rows: ["   #?#   #?#   "] };
const COINS: Drawing = { role: "treasure", rows: ["    $  $  $"] };
const GROUND = ["___|", "_|__"];
/** These figures stand on the ground. Each has its place along the middle of it, from 0 to 1. */
const FIGURES: readonly (readonly [number, string, Role])[] = [
  [0.02, "m", "hero"],
  [0.12, "$ $ $", "treasure"],
  [0.66, "g", "enemy"],
  [0.73, "g", "enemy"],
  [0.9, "K", "enemy"],
];

const isLarge = ({ width, height }: Size): boolean => width >= 120 && height >= 38;
const scaleOf = (body: Size): number => (isLarge(body) ? 2 : 1);

export const logoRows = (body: Size): number => LETTER_ROWS * scaleOf(body);
/** Counts the rows that the ground and its figures take. */
export const sceneryRows = (body: Size): number => (body.height < 23 ? 2 : 2 + scaleOf(body));

function enlarged(sprite: Drawing, across: number, down: number): Drawing {
  const wider = sprite.rows.map((row) => row.replace(/./g, (cell) => cell.repeat(across)));
  return { ...sprite, rows: wider.flatMap((row) => Array<string>(down).fill(row)) };
}

function stamp(canvas: Canvas, x: number, y: number, { role, rows, isSolid }: Drawing): void {
  rows.forEach((row, down) => {
    Array.from(row).forEach((glyph, across) => {
      if (glyph === " ") return;
      const isInverse = glyph === "#" || isSolid === true;
      canvas.glyph(x + across, y + down, glyph === "#" ? " " : glyph, { role, isInverse });
    });
  });
}

/** Stacks sprites on the ground, with the first at the bottom. */
function stand(canvas: Canvas, x: number, ground: number, ...sprites: Drawing[]): void {
  sprites.reduce((floor, sprite) => {
    stamp(canvas, x, floor - sprite.rows.length, sprite);
    return floor - sprite.rows.length;
  }, ground);
}

export function drawLogo(canvas: Canvas, body: Size, y: number): void {
  const scale = scaleOf(body);
  // A cell is twice as tall as it is wide.
  const dot = scale === 1 ? 2 : 3;
  const widthOf = ({ rows }: Drawing): number => ((rows[0]?.length ?? 0) + 1) * dot;
  const width = LETTERS.reduce((sum, letter) => sum + widthOf(letter), "cli".length);
  const end = LETTERS.reduce(
    (x, letter) => {
      stamp(canvas, x, y, enlarged(letter, dot, scale));
      return x + widthOf(letter);
    },
    Math.floor((body.width - width) / 2),
  );
  canvas.text(end, y + logoRows(body) - 1, "cli", "key");
}

/** Draws the ground, and as much scenery as fits beside or under the menu. */
export function drawScenery(canvas: Canvas, body: Size, margin: number, menuEnd: number): void {
  const { width, height } = body;
  const ground = height - sceneryRows(body) + 1;
  for (let y = ground; y < height; y++) {
    const row = (GROUND[(y - ground) % GROUND.length] ?? "").repeat(Math.ceil(width / 4));
    stamp(canvas, 0, y, { role: "heat", isSolid: true, rows: [row] });
  }
  const middle = (along: number): number => Math.floor(width / 2 + (along - 0.5) * 40);
  stand(canvas, middle(0.38), ground, BUSH);
  for (const [along, glyphs, role] of FIGURES) canvas.text(middle(along), ground - 1, glyphs, role);

  const fits = (columns: number, rows: number): boolean =>
    margin >= columns || menuEnd <= ground - rows;
  if (isLarge(body) && fits(23, 15)) drawGreatSides(canvas, body, ground);
  else if (fits(11, 8)) drawSides(canvas, body, ground);
  if (margin >= 11) {
    const inset = Math.floor((margin - 11) / 4);
    stamp(canvas, inset, Math.floor(height * 0.18), CLOUD);
    stamp(canvas, width - inset - 11, Math.floor(height * 0.05), CLOUD);
  }
  if (!isLarge(body) || margin < 42) return;
  stand(canvas, 23, ground, HILL);
  stand(canvas, width - 40, ground - 6, BRICKS);
  stand(canvas, width - 40, ground - 6, BLOCKS, COINS);
  stamp(canvas, margin - 18, Math.floor(height * 0.42), CLOUD);
  stamp(canvas, width - margin + 8, Math.floor(height * 0.36), CLOUD);
}

function drawSides(canvas: Canvas, { width }: Size, ground: number): void {
  stand(canvas, 1, ground, PIPE, STALK, JAWS);
  stand(canvas, width - 10, ground, CASTLE);
  stand(canvas, width - 6, ground - CASTLE.rows.length, FLAG);
}

function drawGreatSides(canvas: Canvas, { width }: Size, ground: number): void {
  const castle = enlarged(CASTLE, 2, 2);
  stand(canvas, 4, ground, enlarged(PIPE, 2, 2), GREAT_STALK, GREAT_PLANT);
  stand(canvas, width - 22, ground, castle);
  stand(canvas, width - 14, ground - castle.rows.length, FLAG);
}
