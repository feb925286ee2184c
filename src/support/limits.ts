const KIB = 1024;
const MIB = 1024 * KIB;

/** Input past one of these limits is refused with a message that names it. See docs/limits.md. */
export const LIMITS = {
  /** This limits a world file or a script. */
  fileBytes: 4 * MIB,
  settingsBytes: 64 * KIB,
  gameFileBytes: 256 * MIB,
  lineBytes: 4 * KIB,
  zoneSide: 500,
  zones: 16,
  /**
   * This limits trees, pipes, fountains, actors and items together, as each costs time every turn.
   */
  things: 250_000,
  /** This limits the bosses at a world's start, because each looks at every actor on every turn. */
  bosses: 100,
  /** This limits the items in a legend entry, and most other lists in a file. */
  pile: 100,
  /** This limits the kinds that one file defines. */
  kinds: 200,
  kindNameLength: 40,
  /** A forecast looks at every tile within an enemy's reach, for each entry of the menu. */
  reach: 50,
  /** The warning of a corner copies the world for each trial, so a larger world goes without it. */
  cornerThings: 500,
  cornerTiles: 10_000,
  par: 10_000,
  /**
   * The solver tries this many states. A world larger than `solverTiles` gets fewer in proportion.
   */
  solverStates: 300_000,
  /** The solver tries this many states for a hint, or to see that no win is left. */
  quickSolverStates: 40_000,
  /** `check` searches this far for a proof that a world without a par cannot be won. */
  checkSolverStates: 5000,
  /** The review tries this many states for each lost heart. */
  reviewStates: 20_000,
  solverTiles: 1000,
  /** `solve --states` may ask for this many, which still fit in 1 GB. */
  mostSolverStates: 1_500_000,
  /** The generator of puzzles tries this many states for one seed. */
  generatorStates: 1_000_000,
  /** This limits the `.toml` files in a pack, and the size of each. */
  packFiles: 500,
  packFileBytes: 64 * KIB,
  plannerDepth: 8,
  runBytes: 256 * KIB,
  /** This limits a run's pieces, because each is tried for each room of a level. */
  pieces: 500,
  /** This limits a run's worlds, and also its ranks. */
  runWorlds: 12,
  runLevels: 8,
  /** This limits the glyphs in a `one-of` choice, and in a world's `fill` or `roamers`. */
  glyphChoices: 40,
  /** `check` tries every mix of a piece's `one-of` choices, up to this many. */
  pieceVariants: 64,
  /** Badges can set each other off, so each acts at most this often in a turn. */
  badgeActs: 8,
  runNumber: 10_000,
  /** The badges in one pool of a quest. */
  pool: 200,
  /** One digit chooses an option of a pick, so these two leave room for the options beside them. */
  slots: 8,
  offered: 4,
  /** A quest's room of this size gets large tiles at 80 by 24. */
  roomWidth: 13,
  roomHeight: 8,
  /** This limits the enemies that a quest's room starts with, and those of a group or a wave. */
  roomEnemies: 9,
  roomWaves: 5,
  ruleValue: 1_000_000_000,
  seedLength: 256,
  nameLength: 100,
  textLength: 400,
  scriptTurns: 1_000_000,
  seedsInRange: 1_000_000,
  jobs: 64,
  /** A user's bot has this long to load, and this long for each of its choices. */
  botSeconds: 10,
  /** Past this many, the further faults of a file are not listed. */
  faults: 100,
} as const;

export function inUnits(bytes: number): string {
  return bytes >= MIB ? `${bytes / MIB} MiB` : `${bytes / KIB} KiB`;
}

const utf8 = new TextEncoder();

/** A UTF-16 unit takes at most three bytes of UTF-8, so a short line need not be encoded. */
export function isTooLong(line: string): boolean {
  return line.length > LIMITS.lineBytes / 3 && utf8.encode(line).length > LIMITS.lineBytes;
}
