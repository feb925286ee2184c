import { Random, shuffled } from "../../../engine/random";
import type { GameEvent } from "../../../game/events";
import {
  priceOf,
  type BadgeRef,
  type Deal,
  type OpenPick,
  type PickKind,
  type PickOption,
  type Visit,
} from "../../../game/picks";
import { refuse } from "../../../support/input-error";
import { ranksUpTo, type Setup } from "../../levels/setup";
import { Belongings } from "./belongings";
import { effectOf } from "./kind-refs";
import type { Quest, QuestPlace, QuestWorld } from "../file/quest-file";
import type { Room } from "../rooms/rooms";

/** Where the quest waits for the player: at a pick, or in a room. */
export type QuestScene = { readonly pick: OpenPick } | { readonly room: Room };

interface RoomResult {
  readonly hearts: number;
  readonly coins: number;
  readonly resets: number;
  readonly hasFailed: boolean;
}

/** What the player made of a scene: the index of the option that he took, or how the room ended. */
export type Answer = number | RoomResult;

/**
 * A part of the quest, written as a plain sequence of steps. It yields each scene and is resumed with
 * the answer, so feeding it a saved game's answers finds the scene at which that game stands.
 */
export type Steps<Result = void> = Generator<QuestScene, Result, Answer>;

/** A place on the road, with the world that the seed has put there. */
export interface Stage {
  readonly place: QuestPlace;
  readonly world: QuestWorld;
  /** The numbers of its first stop and of its finale. */
  readonly first: number;
  readonly last: number;
}

/** The state of one quest while its steps run. */
export class Journey {
  readonly mario: Belongings;
  readonly stages: readonly Stage[];
  /** The number of the stop that Mario is at, or is choosing. */
  number = 1;
  picksMade = 0;
  readonly visits: Visit[] = [];
  readonly deals: Deal[] = [];
  /** The ids of the badges that Mario has given up, which are not offered again. */
  readonly givenUp: string[] = [];
  /** What Mario has been handed since the last scene. */
  news: GameEvent[] = [];

  constructor(
    readonly quest: Quest,
    private readonly seed: string,
    readonly setup: Setup,
  ) {
    this.mario = new Belongings(quest, setup.hero ?? quest.content.edition.heroes[0].name);
    for (const { cost } of ranksUpTo(setup, quest)) this.mario.pay(cost);
    this.stages = drawStages(quest, new Random(seed, "worlds"));
  }

  get stage(): Stage {
    return this.stages.find(({ last }) => this.number <= last) ?? refuse("the quest is over");
  }

  get lastStop(): number {
    return this.stages.at(-1)?.last ?? 0;
  }

  /** Each purpose at each stop has its own dice, so that one choice shifts no other draw. */
  dice(purpose: string): Random {
    return new Random(this.seed, `${this.number} ${purpose}`);
  }

  /** Opens a pick, and returns the option that the player takes. */
  *ask<Option extends PickOption>(
    kind: PickKind,
    options: readonly Option[],
    incoming?: BadgeRef,
  ): Steps<Option> {
    const answer = yield { pick: { kind, options, incoming } };
    const option = typeof answer === "number" ? options[answer] : undefined;
    if (!option || priceOf(option) > this.mario.coins) return refuseAnswers();
    this.news = [];
    this.picksMade++;
    return option;
  }

  /** Lets Mario play a room, and returns whether he has met its goal. */
  *play(room: Room): Steps<boolean> {
    const answer = yield { room };
    const { mario } = this;
    if (typeof answer === "number" || answer.hearts < 1 || answer.resets > mario.resets)
      return refuseAnswers();
    this.news = [];
    mario.hearts = Math.min(answer.hearts, mario.maxHearts);
    mario.coins = answer.coins;
    mario.resets = answer.resets;
    return !answer.hasFailed;
  }

  giveCoins(coins: number): void {
    this.mario.coins += coins;
    if (coins > 0) this.news.push({ type: "received", coins, hearts: 0 });
  }

  /** A heart that Mario has no room for is paid in coins. */
  giveHeart(): void {
    if (!this.mario.isHurt) {
      const coins = this.quest.picks.pass;
      this.mario.coins += coins;
      this.news.push({ type: "received", coins, hearts: 0, replacesHeart: true });
      return;
    }
    this.mario.hearts++;
    this.news.push({ type: "received", coins: 0, hearts: 1 });
  }

  givePowerUp(id: string): void {
    this.mario.powerUp = id;
    this.news.push({ type: "status-gained", status: this.effectName(id) });
  }

  putOn(badge: BadgeRef): void {
    this.mario.badges = [...this.mario.badges, badge];
    this.news.push({ type: "badge-gained", badge: this.effectName(badge.id) });
  }

  takeOff({ id }: BadgeRef): void {
    this.mario.badges = this.mario.badges.filter((worn) => worn.id !== id);
    this.givenUp.push(id);
    this.news.push({ type: "badge-lost", badge: this.effectName(id) });
  }

  private effectName(id: string): string {
    return effectOf(this.quest.content.items.get(id))?.name ?? id;
  }
}

/** Only an edited or damaged save can hold answers that no game could have given. */
export const refuseAnswers = (): never => refuse("the saved choices do not fit the quest");

/** Puts a world at each place. A world comes twice only if the place has no other. */
function drawStages(quest: Quest, random: Random): Stage[] {
  const stages: Stage[] = [];
  for (const place of quest.place) {
    const fitting = shuffled(
      quest.world.filter(({ id }) => place.worlds.includes(id)),
      random,
    );
    const isNew = (world: QuestWorld): boolean => stages.every((stage) => stage.world !== world);
    const world = fitting.find(isNew) ?? fitting[0] ?? refuse("a place has no world");
    const first = (stages.at(-1)?.last ?? 0) + 1;
    stages.push({ place, world, first, last: first + place.stops });
  }
  return stages;
}
