import { rgbOf } from "../../src/ui/colour/shades";

/** A cell's colours are numbers among a terminal's 256, or undefined for the terminal's default. */
export interface Cell {
  readonly text: string;
  readonly foreground: number | undefined;
  readonly background: number | undefined;
  readonly isBold: boolean;
  readonly isInverse: boolean;
}

/** A screenshot stays in the picture for `ms` milliseconds. */
export interface Screenshot {
  readonly rows: readonly (readonly Cell[])[];
  readonly ms: number;
}

const CELL = { width: 9, height: 19, baseline: 14 };
const MARGIN = 12;
const [FOREGROUND, BACKGROUND] = ["#dddddd", "#1c1c1c"];
const FONTS = "'DejaVu Sans Mono',Menlo,Consolas,monospace";

const hex = (colour: number | undefined, usual: string): string =>
  colour === undefined ? usual : `#${Buffer.from(rgbOf(colour)).toString("hex")}`;

function coloursOf({ foreground, background, isInverse }: Cell): {
  foreground: string;
  background: string;
} {
  const [front, back] = [hex(foreground, FOREGROUND), hex(background, BACKGROUND)];
  return isInverse
    ? { foreground: back, background: front }
    : { foreground: front, background: back };
}

/** Returns a row's SVG elements: a rectangle for each run of one background, and a text for each style. */
function piecesOf(row: readonly Cell[], y: number): string[] {
  const top = y * CELL.height;
  const stretches: { x: number; width: number; background: string }[] = [];
  const texts = new Map<string, { xs: number[]; text: string }>();
  row.forEach((cell, column) => {
    const { foreground, background } = coloursOf(cell);
    const x = column * CELL.width;
    const last = stretches.at(-1);
    if (last?.background === background) last.width += CELL.width;
    else stretches.push({ x, width: CELL.width, background });
    if (cell.text === " ") return;
    const style = `fill="${foreground}"${cell.isBold ? ' font-weight="bold"' : ""}`;
    const { xs, text } = texts.get(style) ?? { xs: [], text: "" };
    const escaped = cell.text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    texts.set(style, { xs: [...xs, x], text: text + escaped });
  });
  return [
    ...stretches
      .filter(({ background }) => background !== BACKGROUND)
      .map(
        ({ x, width, background }) =>
          `<rect x="${x}" y="${top}" width="${width}" height="${CELL.height}" fill="${background}"/>`,
      ),
    ...[...texts].map(
      ([style, { xs, text }]) =>
        `<text x="${xs.join(" ")}" y="${top + CELL.baseline}" ${style}>${text}</text>`,
    ),
  ];
}

/** Each piece is drawn once. Those that show in the same shots are a group, which CSS shows then. */
export function svgOf(shots: readonly Screenshot[]): string {
  const showings = new Map<string, boolean[]>();
  shots.forEach(({ rows }, index) => {
    for (const piece of rows.flatMap(piecesOf)) {
      const showing = showings.get(piece) ?? shots.map(() => false);
      showings.set(piece, showing.with(index, true));
    }
  });
  const total = shots.reduce((sum, { ms }) => sum + ms, 0);
  let elapsed = 0;
  const starts = shots.map(({ ms }) => ((100 * ((elapsed += ms) - ms)) / total).toFixed(2));
  const timings = new Map<string, { name: string; isFirst: boolean; pieces: string[] }>();
  for (const [piece, showing] of showings) {
    const steps = showing
      .map((shows, at) => (shows === showing[at - 1] ? "" : `${starts[at]}%{opacity:${+shows}}`))
      .join("");
    const name = `k${timings.size}`;
    const group = timings.get(steps) ?? { name, isFirst: showing[0] === true, pieces: [] };
    group.pieces.push(piece);
    timings.set(steps, group);
  }

  // A viewer who has turned animation off sees the first screenshot.
  const layer = (tag: string): string[] =>
    [...timings.values()].flatMap(({ name, isFirst, pieces }) => {
      const own = pieces.filter((piece) => piece.startsWith(`<${tag}`)).join("");
      return own
        ? `<g style="animation-name:${name}"${isFirst ? "" : ' opacity="0"'}>${own}</g>`
        : [];
    });
  const rows = shots[0]?.rows ?? [];
  const width = (rows[0]?.length ?? 0) * CELL.width + 2 * MARGIN;
  const height = rows.length * CELL.height + 2 * MARGIN;
  const box = `width="${width}" height="${height}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${box} viewBox="${-MARGIN} ${-MARGIN} ${width} ${height}">`,
    `<style>text{font-family:${FONTS};font-size:15px}g{animation:${total}ms step-end infinite;shape-rendering:crispEdges}`,
    "@media(prefers-reduced-motion){g{animation:none!important}}",
    ...[...timings].map(([steps, { name }]) => `@keyframes ${name}{${steps}}`),
    `</style><rect x="${-MARGIN}" y="${-MARGIN}" ${box} rx="8" fill="${BACKGROUND}"/>`,
    ...layer("rect"),
    ...layer("text"),
    "</svg>\n",
  ].join("\n");
}
