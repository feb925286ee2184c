// A seed picks from these lists by position, so any change to them changes released puzzles.

export type PuzzleGoal = "clear" | "flag";

/** A puzzle is built around one enemy or device, which must bear on its par. */
export interface PuzzleTheme {
  /** The kind's glyph. A conveyor has one for each way. */
  readonly glyphs: string;
  readonly isDevice?: boolean;
  /** The grounds that a room of this theme is scattered with, besides walls. */
  readonly grounds: string;
  /** The enemies that may join it. */
  readonly cast: string;
  readonly goals: readonly PuzzleGoal[];
  readonly noun: string;
  readonly lesson: string;
}

const BOTH = ["clear", "flag"] as const;
const CLEAR = ["clear"] as const;
const FLAG = ["flag"] as const;

export const THEMES: readonly PuzzleTheme[] = [
  {
    glyphs: "z",
    grounds: ":=",
    cast: "SSgo",
    goals: CLEAR,
    noun: "Beetle",
    lesson: "A stomped Buzzy Beetle is a shell, which a shove sends sliding.",
  },
  {
    glyphs: "u",
    grounds: "::",
    cast: "gKS",
    goals: BOTH,
    noun: "Bully",
    lesson: "A Bully shoves Mario, and a stomp only knocks it back.",
  },
  {
    glyphs: "p",
    grounds: "::=",
    cast: "gKS",
    goals: BOTH,
    noun: "Penguin",
    lesson: "A Penguin slides down the line that it marks, even into a pit.",
  },
  {
    glyphs: "c",
    grounds: ":=",
    cast: "gKS",
    goals: BOTH,
    noun: "Chomp",
    lesson: "A Chain Chomp lunges down the line that it marks, and then rests.",
  },
  {
    glyphs: "d",
    grounds: ":=",
    cast: "gKS",
    goals: BOTH,
    noun: "Bones",
    lesson: "A stomped Dry Bones leaves a pile, which gets up again.",
  },
  {
    glyphs: "q",
    grounds: ":=",
    cast: "gKS",
    goals: BOTH,
    noun: "Boo",
    lesson: "A Boo hides while Mario's last move was toward it.",
  },
  {
    glyphs: "n",
    grounds: ":=",
    cast: "gKS",
    goals: BOTH,
    noun: "Mole",
    lesson: "A Monty Mole comes up on the tile that it marks.",
  },
  {
    glyphs: "x",
    grounds: ":=",
    cast: "gKS",
    goals: BOTH,
    noun: "Fuzzy",
    lesson: "A Fuzzy stings the tile that it marks, and a shove turns it.",
  },
  {
    glyphs: "j",
    grounds: "LL=",
    cast: "gKS",
    goals: BOTH,
    noun: "Podoboo",
    lesson: "A Podoboo leaps from the lava onto the tile that it marks.",
  },
  {
    glyphs: "W",
    grounds: "=:",
    cast: "gKS",
    goals: BOTH,
    noun: "Wizard",
    lesson: "A Magikoopa blinks away from a stomp, unless it is casting.",
  },
  {
    glyphs: "/",
    grounds: ":=",
    cast: "gKS",
    goals: BOTH,
    noun: "Fire Bar",
    lesson: "A fire bar turns clockwise, and burns enemies too.",
  },
  {
    glyphs: "o",
    grounds: "=:",
    cast: "SSKg",
    goals: BOTH,
    noun: "Fuse",
    lesson: "A shoved Bob-omb slides, and its blast takes enemies and bricks.",
  },
  {
    glyphs: "H",
    grounds: ":=",
    cast: "SKF",
    goals: BOTH,
    noun: "Hammer",
    lesson: "A hammer strikes whoever is on its marks by then.",
  },
  {
    glyphs: "Y",
    grounds: ":=",
    cast: "gKS",
    goals: FLAG,
    noun: "Piranha",
    lesson: "A Piranha Plant rises, bites all around it, and sinks.",
  },
  {
    glyphs: "~",
    isDevice: true,
    grounds: "~~~:",
    cast: "gKSS",
    goals: BOTH,
    noun: "Ice",
    lesson: "Whoever steps or is shoved onto ice slides on.",
  },
  {
    glyphs: "&",
    isDevice: true,
    grounds: "::=",
    cast: "gKSS",
    goals: BOTH,
    noun: "Spring",
    lesson: "A spring throws whoever enters it three tiles on.",
  },
  {
    glyphs: "%",
    isDevice: true,
    grounds: "%%=",
    cast: "gKSSu",
    goals: BOTH,
    noun: "Cloud",
    lesson: "A cloud that has been left is a pit for a while.",
  },
  {
    glyphs: "}{AJ",
    isDevice: true,
    grounds: "}{AJ::",
    cast: "gKSS",
    goals: BOTH,
    noun: "Belt",
    lesson: "A conveyor moves whoever ends a turn on it.",
  },
  {
    glyphs: ";",
    isDevice: true,
    grounds: ";=",
    cast: "gKSS",
    goals: BOTH,
    noun: "Spikes",
    lesson: "Spikes strike every third turn, and enemies too.",
  },
  {
    glyphs: '"',
    isDevice: true,
    grounds: '"":',
    cast: "gKSF",
    goals: BOTH,
    noun: "Mud",
    lesson: "Mud costs an enemy a turn, and Mario his leap.",
  },
  {
    glyphs: "N",
    isDevice: true,
    grounds: ":=",
    cast: "SSFK",
    goals: BOTH,
    noun: "POW",
    lesson: "A POW block strikes all enemies on foot within three tiles.",
  },
  {
    glyphs: "R",
    isDevice: true,
    grounds: "===:",
    cast: "gKSS",
    goals: BOTH,
    noun: "Switch",
    lesson: "A P-switch turns the bricks near it to coins for a while.",
  },
];

export const ADJECTIVES: readonly string[] = [
  ...["Crooked", "Narrow", "Stubborn", "Quiet", "Hasty", "Patient", "Sly", "Lonely"],
  ...["Awkward", "Borrowed", "Restless", "Last", "Wayward", "Humble", "Sudden", "Tangled"],
];
