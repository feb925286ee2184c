import type { Size } from "../../engine/geometry";
import type { Terminal } from "../terminal";

/** Switches to the alternate screen, hides the cursor, stops line wrapping and has pastes marked. */
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h";
/** Undoes ENTER. It first clears the last row for the prompt, in case there is no alternate screen. */
const LEAVE = "\x1b[m\x1b[9999H\x1b[2K\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l";
const MOUSE_ON = "\x1b[?1000h\x1b[?1003h\x1b[?1006h";
const MOUSE_OFF = "\x1b[?1006l\x1b[?1003l\x1b[?1000l";
/** No real screen is larger, and believing a terminal that says so would only waste memory. */
const MAX_SIZE: Size = { width: 1000, height: 500 };

/** Takes over the whole terminal, and gives it back as it was. */
export class AlternateScreen {
  isActive = false;

  constructor(
    private readonly terminal: Terminal,
    private hasMouse: boolean,
  ) {}

  get size(): Size {
    const { width, height } = this.terminal.size;
    return { width: Math.min(width, MAX_SIZE.width), height: Math.min(height, MAX_SIZE.height) };
  }

  enter(): void {
    this.terminal.enterRawMode();
    this.isActive = true;
    this.write(ENTER + (this.hasMouse ? MOUSE_ON : ""));
  }

  useMouse(hasMouse: boolean): void {
    if (hasMouse !== this.hasMouse) this.write(hasMouse ? MOUSE_ON : MOUSE_OFF);
    this.hasMouse = hasMouse;
  }

  write(text: string): void {
    if (this.isActive && text !== "") this.terminal.write(text);
  }

  leave(cleanUp = ""): void {
    if (!this.isActive) return;
    this.isActive = false;
    this.terminal.leaveRawMode(cleanUp + (this.hasMouse ? MOUSE_OFF : "") + LEAVE);
  }
}
