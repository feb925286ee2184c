import xterm from "@xterm/headless";

export function emulator(cols, rows) {
  const terminal = new xterm.Terminal({
    cols,
    rows,
    allowProposedApi: true,
    scrollback: 0,
    logLevel: "off",
  });
  return Object.assign(terminal, {
    feed: (bytes) => new Promise((resolve) => terminal.write(bytes, resolve)),
  });
}

const linesOf = ({ buffer: { active }, rows }) =>
  Array.from({ length: rows }, (_, y) => active.getLine(active.baseY + y));

export const textOf = (terminal) =>
  linesOf(terminal)
    .map((line) => line.translateToString().trimEnd())
    .join("\n");

/** Each row with the style of each cell. */
export function pictureOf(terminal) {
  return linesOf(terminal).map((line) =>
    Array.from({ length: terminal.cols }, (_, x) => {
      const cell = line.getCell(x);
      const style = [
        cell.getFgColor(),
        cell.getBgColor(),
        cell.isBold(),
        cell.isInverse(),
        cell.isUnderline(),
      ];
      return `${cell.getChars() || " "}${style.join()}`;
    }).join("|"),
  );
}

/** What may follow `ESC [`: the sequences that xterm, tmux, Terminal.app and Windows Terminal read alike. */
const AGREED = [
  /^([1-9]\d*)?[ABCDG]/,
  /^[1-9]\d*(;[1-9]\d*)?H/,
  /^(2J|2?K)/,
  /^;?((1|4|7|[349][0-7]|10[0-7]|[34]8;5;\d+)(;|(?=m)))*m/,
  // A terminal that lacks one of these modes ignores it.
  /^\?(7|25|1000|1003|1006|1049|2004)[hl]/,
];

/** Every control code and sequence beyond those, a backspace and a carriage return. */
export const strangeCodes = (bytes) =>
  [...bytes.matchAll(/\p{Cc}/gu)]
    .map(({ index }) => bytes.slice(index, index + 40))
    .filter((code) => !"\b\r".includes(code[0]))
    .filter(
      (code) => !(code.startsWith("\x1b[") && AGREED.some((form) => form.test(code.slice(2)))),
    );
