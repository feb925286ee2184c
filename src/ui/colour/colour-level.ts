/** None, the basic colours, or 256. */
export type ColourLevel = 0 | 1 | 2;

export interface ColourWishes {
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly isTerminal: boolean;
  /** False after `--no-color`. */
  readonly isAllowed: boolean;
}

/** Decided here alone, because chalk's own guess ignores NO_COLOR and misjudges some terminals. */
export function colourLevel({ env, isTerminal, isAllowed }: ColourWishes): ColourLevel {
  const { FORCE_COLOR, NO_COLOR, TERM, COLORTERM } = env;
  if (!isAllowed || FORCE_COLOR === "0" || FORCE_COLOR === "false") return 0;
  if (!FORCE_COLOR && (NO_COLOR || !isTerminal || TERM === "dumb")) return 0;
  if (FORCE_COLOR === "2" || FORCE_COLOR === "3" || COLORTERM) return 2;
  // Windows sets no TERM, and its consoles have 256 colours.
  if (TERM === undefined) return isTerminal ? 2 : 1;
  return /256|direct|alacritty|kitty|foot|wezterm|ghostty/.test(TERM) ? 2 : 1;
}
