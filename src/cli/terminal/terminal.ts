import { writeSync } from "node:fs";
import type { Size } from "../../engine/geometry";

/** The other screen, no cursor, no wrapping at the edge, and pastes that are marked as such. */
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h";
/** Where there is no other screen the picture stays, so the prompt is given its last row. */
const LEAVE = "\x1b[m\x1b[9999H\x1b[2K\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l";
const MOUSE_ON = "\x1b[?1000h\x1b[?1003h\x1b[?1006h";
const MOUSE_OFF = "\x1b[?1006l\x1b[?1003l\x1b[?1000l";
/** No screen is larger, and a terminal that says so would cost memory for nothing. */
const LARGEST: Size = { width: 1000, height: 500 };

/** Borrows the terminal, and gives it back as it was. */
export class Terminal {
  isBorrowed = false;

  constructor(private hasMouse: boolean) {}

  /** A serial line reports no size at all. */
  get size(): Size {
    const { columns, rows } = process.stdout;
    return {
      width: Math.min(columns || 80, LARGEST.width),
      height: Math.min(rows || 24, LARGEST.height),
    };
  }

  /**
   * Asks for the size afresh, and says whether it has changed. Node asks only on SIGWINCH,
   * which a job does not get while the shell has the terminal.
   */
  measure(): boolean {
    const { columns, rows } = process.stdout;
    process.emit("SIGWINCH");
    return columns !== process.stdout.columns || rows !== process.stdout.rows;
  }

  borrow(): void {
    // After a stop from outside the shell has changed the mode behind Node's back.
    if (this.isBorrowed) process.stdin.setRawMode(false);
    process.stdin.setRawMode(true);
    this.isBorrowed = true;
    this.write(ENTER + (this.hasMouse ? MOUSE_ON : ""));
  }

  useMouse(hasMouse: boolean): void {
    if (hasMouse !== this.hasMouse) this.write(hasMouse ? MOUSE_ON : MOUSE_OFF);
    this.hasMouse = hasMouse;
  }

  write(bytes: string): void {
    if (this.isBorrowed && bytes !== "") process.stdout.write(bytes);
  }

  giveBack(): void {
    if (!this.isBorrowed) return;
    this.isBorrowed = false;
    try {
      // Written at once, because the process may end before a stream would get to it.
      writeSync(process.stdout.fd, (this.hasMouse ? MOUSE_OFF : "") + LEAVE);
      process.stdin.setRawMode(false);
    } catch {
      // The terminal has closed, so there is nothing left to restore.
    }
  }
}
