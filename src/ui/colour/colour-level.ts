/** Level 0 is no colour, 1 is the terminal's basic colours, and 2 is 256 colours. */
export type ColourLevel = 0 | 1 | 2;

export interface ColourOptions {
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly isTerminal: boolean;
  /** This is false when the player passed `--no-color`. */
  readonly isAllowed: boolean;
}

/**
 * Decides the level for the whole program. Chalk's own guess is not used, because it ignores
 * NO_COLOR and misjudges some terminals.
 */
export function colourLevel({ env, isTerminal, isAllowed }: ColourOptions): ColourLevel {
  const { FORCE_COLOR, NO_COLOR, TERM, COLORTERM } = env;
  if (!isAllowed || FORCE_COLOR === "0" || FORCE_COLOR === "false") return 0;
  if (!FORCE_COLOR && (NO_COLOR || !isTerminal || TERM === "dumb")) return 0;
  if (FORCE_COLOR === "2" || FORCE_COLOR === "3" || COLORTERM) return 2;
  // Windows sets no TERM, and its consoles have 256 colours.
  if (TERM === undefined) return isTerminal ? 2 : 1;
  return /256|direct|alacritty|kitty|foot|wezterm|ghostty/.test(TERM) ? 2 : 1;
}
