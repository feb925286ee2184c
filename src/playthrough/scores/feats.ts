import type { BadgeFamily } from "../../game/effects";
import type { Chronicle, RoomRecord, TurnRecord } from "./chronicle";

/** Something to try in the quest. A feat unlocks nothing, so a seed is the same game for everyone. */
export interface Feat {
  /** Scores store this id, so it never changes. */
  readonly id: string;
  readonly name: string;
  readonly about: string;
  readonly isEarned: Test;
}

type Test = (quest: Chronicle) => boolean;

const inATurn =
  (test: (turn: TurnRecord) => boolean): Test =>
  ({ rooms }) =>
    rooms.some(({ turns }) => turns.some(test));

const inAWonRoom =
  (test: (room: RoomRecord) => boolean): Test =>
  ({ rooms }) =>
    rooms.some((room) => room.isWon && test(room));

const inAWin =
  (test: Test): Test =>
  (quest) =>
    quest.isWon && test(quest);

const inARow =
  (length: number, test: (room: RoomRecord) => boolean): Test =>
  ({ rooms }) =>
    rooms.some((_, at) => at + length <= rooms.length && rooms.slice(at, at + length).every(test));

const uses = (verb: string, { turns }: RoomRecord): number =>
  turns.filter((turn) => turn.verb === verb).length;

const isUnhurt = ({ turns, isWon }: RoomRecord): boolean =>
  isWon && !turns.some(({ isHurt }) => isHurt);

const familyWin = (family: BadgeFamily, name: string): Feat => ({
  id: `${family}-win`,
  name,
  about: `Win wearing four ${family} badges.`,
  isEarned: inAWin(({ badges }) => badges.filter((it) => it.family === family).length >= 4),
});

/** Those that a lost quest can earn come first. */
export const FEATS: readonly Feat[] = [
  {
    id: "chain-of-eight",
    name: "Eight in a Row",
    about: "Make a chain of eight.",
    isEarned: inATurn(({ chain }) => chain >= 8),
  },
  {
    id: "four-at-once",
    name: "Skittles",
    about: "Defeat four enemies in one turn.",
    isEarned: inATurn(({ defeats }) => defeats >= 4),
  },
  {
    id: "three-badges-act",
    name: "Clockwork",
    about: "Have three different badges act in one turn.",
    isEarned: inATurn(({ badges }) => badges >= 3),
  },
  {
    id: "three-pitfalls",
    name: "Mind the Gap",
    about: "Win a room in which three enemies fall into pits.",
    isEarned: inAWonRoom(({ turns }) => turns.reduce((sum, it) => sum + it.pitfalls, 0) >= 3),
  },
  {
    id: "five-throws",
    name: "Fully Charged",
    about: "Win a room in which you throw five times.",
    isEarned: inAWonRoom((room) => uses("throw", room) >= 5),
  },
  {
    id: "clear-without-leap",
    name: "Feet on the Ground",
    about: "Clear a room of enemies with no leap or stomp.",
    isEarned: inAWonRoom((room) => room.goal === "clear" && uses("leap", room) === 0),
  },
  {
    id: "boss-unhurt",
    name: "Not a Scratch",
    about: "Beat a boss unhurt.",
    isEarned: inAWonRoom((room) => room.goal === "boss" && isUnhurt(room)),
  },
  {
    id: "boss-on-last-heart",
    name: "By a Whisker",
    about: "Beat a boss on your last heart.",
    isEarned: inAWonRoom(({ goal, heartsAtEnd }) => goal === "boss" && heartsAtEnd === 1),
  },
  {
    id: "four-bonuses",
    name: "Show-Off",
    about: "Earn the bonus in four rooms in a row.",
    isEarned: inARow(4, ({ hasBonus }) => hasBonus),
  },
  {
    id: "three-fortresses",
    name: "Siege Engine",
    about: "Win three fortresses in one quest.",
    isEarned: ({ rooms }) => rooms.filter((it) => it.isWon && it.tier === "fortress").length >= 3,
  },
  {
    id: "two-bargains",
    name: "Small Print",
    about: "Win after taking two bargains.",
    isEarned: inAWin(({ bargains }) => bargains >= 2),
  },
  { id: "win", name: "Home Again", about: "Bring Peach home.", isEarned: ({ isWon }) => isWon },
  familyWin("stomp", "Heavy Boots"),
  familyWin("shove", "Bulldozer"),
  familyWin("shell", "Shell Game"),
  familyWin("bomb", "Short Fuse"),
  familyWin("power", "Live Wire"),
  {
    id: "five-families",
    name: "Rainbow",
    about: "Win wearing a badge of each of the five families.",
    isEarned: inAWin(({ badges }) => new Set(badges.flatMap((it) => it.family ?? [])).size >= 5),
  },
  {
    id: "two-badges",
    name: "Travelling Light",
    about: "Win wearing no more than two badges.",
    isEarned: inAWin(({ badges }) => badges.length <= 2),
  },
  {
    id: "sixth-rank",
    name: "Superstar",
    about: "Win at rank 6.",
    isEarned: inAWin(({ rank }) => rank >= 6),
  },
];
