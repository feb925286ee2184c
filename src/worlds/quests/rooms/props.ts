import type { Objective } from "../../../game/objectives";
import { Status } from "../../../game/status";
import type { GameEntity } from "../../../game/types";
import type { Quest } from "../file/quest-file";

/** A thing that a layout shows only under the goals that use it, so that one drawing serves many. */
interface Prop {
  readonly name: string;
  readonly capability: Status;
  readonly goals: readonly Objective["name"][];
  /** Its goals can do without it. */
  readonly isOptional?: boolean;
}

const FLAG_GOALS = ["flag", "sweep", "escort"] as const;

const PROPS: readonly Prop[] = [
  { name: "flag", capability: Status.Finish, goals: [...FLAG_GOALS, "outrun"] },
  { name: "key", capability: Status.UnlocksHandcuffs, goals: FLAG_GOALS, isOptional: true },
  { name: "Peach", capability: Status.Captive, goals: ["escort"] },
  { name: "Toad", capability: Status.Trader, goals: ["protect"] },
  { name: "thief", capability: Status.Thief, goals: ["catch"] },
  { name: "pipe", capability: Status.Warps, goals: ["catch"] },
  { name: "red coin", capability: Status.RedCoin, goals: ["collect"] },
  { name: "nest", capability: Status.Nest, goals: ["destroy"] },
  { name: "boss", capability: Status.Boss, goals: ["boss"] },
];

/** The prop that a glyph draws, if any. The topmost thing decides, so a plant keeps its pipe. */
export function propOf(glyph: string, { meanings }: Quest): Prop | undefined {
  const { terrain, contents } = meanings.get(glyph) ?? {};
  const top = (contents?.actor ?? contents?.items[0] ?? contents?.ground)?.prototype ?? terrain;
  return top && PROPS.find(({ capability }) => top.hasCapability(capability));
}

export const isProp = (thing: GameEntity): boolean =>
  PROPS.some(({ capability }) => thing.hasCapability(capability));

export const isUsedBy = ({ goals }: Prop, goal: string): boolean =>
  goals.some((user) => user === goal);

export const propsNeededBy = (goal: string): Prop[] =>
  PROPS.filter((prop) => !prop.isOptional && isUsedBy(prop, goal));
