import { existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { attach, startsLikeGame, type Attachment } from "../../app/attachment";
import type { Pack } from "../../app/pack";
import { parseGame } from "../../app/saves/read-game";
import { openRecording } from "../../playthrough/game-file/open-recording";
import { InputError } from "../../support/input-error";
import { LIMITS } from "../../support/limits";
import { printable } from "../../support/user-text";
import { VERSION } from "../../support/version";
import { builtPage } from "../files/bundled";
import { pageFile } from "../files/folders";
import { attempt, ifPossible } from "../files/system-errors";
import { readEnds, readText } from "../files/text-file";
import { chooseWorld, findPack } from "../files/world-choice";
import { gameFileFor } from "../games/game-names";
import { DiskStorage } from "../storage/disk-storage";
import { Output } from "../terminal/output";

export interface WebFlags {
  readonly out?: string;
}

const START_BYTES = 512;
/** Every page says this near its start. */
const GENERATOR = '<meta name="generator" content="mario-cli"';

export async function web(name: string | undefined, { out }: WebFlags): Promise<void> {
  const page = readText(builtPage(), LIMITS.fileBytes);
  const pack = name === undefined ? undefined : findPack(name);
  const attachment = name === undefined ? undefined : attachmentOf(name, pack);
  const path = out ?? pageFile();
  attempt("written", path, () => {
    if (out === undefined) mkdirSync(dirname(path), { recursive: true });
    else if (holdsOtherData(path))
      throw new InputError({ message: "already exists, and is no page to replace" }, path);
    writeFileSync(path, attachment ? attach(page, attachment) : page);
  });
  await new Output(process.stderr).print(pack?.notices() ?? []);
  const advice = out === undefined ? " If no browser opens, open that file in one." : "";
  await new Output(process.stdout).print([`Wrote ${printable(path)}.${advice}`]);
  if (out !== undefined) return;
  const { default: open } = await import("open");
  // The line above has already said what to do without a browser.
  await open(pathToFileURL(path).href).catch(() => undefined);
}

/** Reads and checks what the page is to open on. It is sent to others, so it names no folders. */
function attachmentOf(name: string, pack: Pack | undefined): Attachment {
  if (pack) {
    const texts = pack
      .puzzles()
      .map(({ map }) => [basename(map), pack.sourceAt(map).text] as const);
    return { type: "pack", name: basename(resolve(name)), files: Object.fromEntries(texts) };
  }
  const game = gameFileFor(name);
  if (startsLikeGame(startOf(game)))
    return parseGame(game, new DiskStorage(game).readGame(game), ({ recording, wholeLines }) => {
      openRecording(recording, VERSION);
      return { type: "game", name: basename(game), text: wholeLines };
    });
  const world = chooseWorld(name);
  if (world.path === undefined) return { type: "bundled", name: world.name };
  // A run's file is TOML too, and the page reads it as one again.
  const { syntax, text } = world.forSeed("1").source;
  const source = { syntax: syntax === "grid" ? syntax : "toml", text } as const;
  return { type: "world", name: basename(name), source };
}

const startOf = (path: string): string =>
  ifPossible(() => (statSync(path).isFile() ? readEnds(path, START_BYTES, 0) : "")) ?? "";

/** Only an empty file or an older page may be overwritten, so that a typo cannot destroy a world. */
function holdsOtherData(path: string): boolean {
  const stats = existsSync(path) ? statSync(path) : undefined;
  return stats?.isFile() === true && stats.size > 0 && !startOf(path).includes(GENERATOR);
}
