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
