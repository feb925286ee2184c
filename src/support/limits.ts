const KIB = 1024;
const MIB = 1024 * KIB;

/** The most that any input may hold. More is refused, with the limit named. */
export const LIMITS = {
  /** A world file or a script. */
  fileBytes: 4 * MIB,
  settingsBytes: 64 * KIB,
  gameFileBytes: 256 * MIB,
  lineBytes: 4 * KIB,
  zoneSide: 500,
  zones: 16,
  /** Trees, pipes, fountains, actors and items together: each costs time on every turn. */
  things: 250_000,
  /** At a world's start. Each looks over all the actors on every turn. */
  bosses: 100,
  /** Items in one legend entry. */
  pile: 100,
  /** That a world file defines. */
  kinds: 200,
  kindNameLength: 40,
  /** Each tile of it is looked at for each entry of the menu. */
  reach: 50,
  par: 10_000,
  /** For a world of up to `solverTiles`; a larger one gets fewer in proportion. */
  solverStates: 300_000,
  /** For a hint, and for telling that no win is left. */
  quickSolverStates: 40_000,
  /** `check` searches this far for a proof that a world without a par cannot be won. */
  checkSolverStates: 5000,
  solverTiles: 1000,
  /** What `solve --states` may ask for, which still fits in 1 GB. */
  mostSolverStates: 1_500_000,
  plannerDepth: 8,
  runBytes: 256 * KIB,
  /** Each is tried for each room of a level. */
  pieces: 500,
  /** Worlds in a run, and ranks. */
  runWorlds: 12,
  runLevels: 8,
  /** The glyphs in a `one-of` choice, or in a world's `fill` or `roamers`. */
  glyphChoices: 40,
  /** `check` tries every mix of a piece's `one-of` choices, up to this many. */
  pieceVariants: 64,
  runNumber: 10_000,
  ruleValue: 1_000_000_000,
  seedLength: 256,
  nameLength: 100,
  textLength: 400,
  scriptTurns: 1_000_000,
  seedsInRange: 1_000_000,
  jobs: 64,
  /** For a user's bot to load, and for each of its choices. */
  botSeconds: 10,
  /** Past this many, the further faults of a file are not listed. */
  faults: 100,
} as const;

export function inUnits(bytes: number): string {
  return bytes >= MIB ? `${bytes / MIB} MiB` : `${bytes / KIB} KiB`;
}

const utf8 = new TextEncoder();

/** A character takes at most three bytes for each of its units, so most lines need no count. */
export function isTooLong(line: string): boolean {
  return line.length > LIMITS.lineBytes / 3 && utf8.encode(line).length > LIMITS.lineBytes;
}
