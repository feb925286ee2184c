import envPaths from "env-paths";
import { join, resolve } from "node:path";

function folder(kind: "data" | "config"): string {
  const home = process.env.MARIO_CLI_HOME;
  return home ? resolve(home) : envPaths("mario-cli", { suffix: "" })[kind];
}

export const gamesFolder = (): string => join(folder("data"), "games");
export const scoresFile = (): string => join(folder("data"), "scores.jsonl");
export const settingsFile = (): string => join(folder("config"), "settings.toml");
