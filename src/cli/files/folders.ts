import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
import { refuse } from "../../support/input-error";
import { ifPossible } from "./system-errors";

interface Place {
  /** Names the base folder, if it is set. */
  readonly variable?: string;
  /** The base folder otherwise, from the home folder. */
  readonly usual: string;
  readonly own: string;
}
type Kind = "data" | "config";
type Places = Readonly<Record<Kind, Place>>;

// Not left to env-paths, which throws on import where there is no home, and takes relative variables.
const XDG: Places = {
  data: { variable: "XDG_DATA_HOME", usual: ".local/share", own: "mario-cli" },
  config: { variable: "XDG_CONFIG_HOME", usual: ".config", own: "mario-cli" },
};
const BY_SYSTEM: Readonly<Partial<Record<NodeJS.Platform, Places>>> = {
  darwin: {
    data: { usual: "Library/Application Support", own: "mario-cli" },
    config: { usual: "Library/Preferences", own: "mario-cli" },
  },
  win32: {
    data: { variable: "LOCALAPPDATA", usual: "AppData/Local", own: "mario-cli/Data" },
    config: { variable: "APPDATA", usual: "AppData/Roaming", own: "mario-cli/Config" },
  },
};

export const NO_HOME =
  "there is no home folder; set MARIO_CLI_HOME to a folder for the game's data";

/** Nothing for a user without a home, as in many containers. */
function folder(kind: Kind): string | undefined {
  const { MARIO_CLI_HOME } = process.env;
  if (MARIO_CLI_HOME) return resolve(MARIO_CLI_HOME);
  const { variable, usual, own } = (BY_SYSTEM[process.platform] ?? XDG)[kind];
  const base = variable && process.env[variable];
  if (base && isAbsolute(base)) return join(base, own);
  const home = ifPossible(homedir);
  return home ? resolve(home, usual, own) : undefined;
}

export const hasFolder = (kind: Kind): boolean => folder(kind) !== undefined;
const inFolder = (kind: Kind, name: string): string => join(folder(kind) ?? refuse(NO_HOME), name);

export const gamesFolder = (): string => inFolder("data", "games");
export const scoresFile = (): string => inFolder("data", "scores.jsonl");
export const guideFile = (): string => inFolder("data", "guide.jsonl");
export const settingsFile = (): string => inFolder("config", "settings.toml");
