import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
import { refuse } from "../../support/input-error";
import { ifPossible } from "./system-errors";

interface FolderRule {
  /** The environment variable that names the base folder. */
  readonly variable?: string;
  /** The base folder if that variable is not set, relative to the home folder. */
  readonly fallback: string;
  readonly subfolder: string;
}
type FolderKind = "data" | "config";
type FolderRules = Readonly<Record<FolderKind, FolderRule>>;

// env-paths is not used, because it throws on import without a home, and accepts relative variables.
const XDG: FolderRules = {
  data: { variable: "XDG_DATA_HOME", fallback: ".local/share", subfolder: "mario-cli" },
  config: { variable: "XDG_CONFIG_HOME", fallback: ".config", subfolder: "mario-cli" },
};
const BY_SYSTEM: Readonly<Partial<Record<NodeJS.Platform, FolderRules>>> = {
  darwin: {
    data: { fallback: "Library/Application Support", subfolder: "mario-cli" },
    config: { fallback: "Library/Preferences", subfolder: "mario-cli" },
  },
  win32: {
    data: { variable: "LOCALAPPDATA", fallback: "AppData/Local", subfolder: "mario-cli/Data" },
    config: { variable: "APPDATA", fallback: "AppData/Roaming", subfolder: "mario-cli/Config" },
  },
};

export const NO_HOME =
  "there is no home folder; set MARIO_CLI_HOME to a folder for the game's data";

/** Returns undefined for a user without a home folder, as in many containers. */
function folder(kind: FolderKind): string | undefined {
  const { MARIO_CLI_HOME } = process.env;
  if (MARIO_CLI_HOME) return resolve(MARIO_CLI_HOME);
  const { variable, fallback, subfolder } = (BY_SYSTEM[process.platform] ?? XDG)[kind];
  const base = variable && process.env[variable];
  if (base && isAbsolute(base)) return join(base, subfolder);
  const home = ifPossible(homedir);
  return home ? resolve(home, fallback, subfolder) : undefined;
}

export const hasFolder = (kind: FolderKind): boolean => folder(kind) !== undefined;
const inFolder = (kind: FolderKind, name: string): string =>
  join(folder(kind) ?? refuse(NO_HOME), name);

export const gamesFolder = (): string => inFolder("data", "games");
export const scoresFile = (): string => inFolder("data", "scores.jsonl");
export const indexFile = (): string => inFolder("data", "index.jsonl");
export const guideFile = (): string => inFolder("data", "guide.jsonl");
export const tipsFile = (): string => inFolder("data", "tips.jsonl");
export const pageFile = (): string => inFolder("data", "mario-cli.html");
export const settingsFile = (): string => inFolder("config", "settings.toml");
