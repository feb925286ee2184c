import type { Level, Region, WorldPlan } from "../../game/content/plan";
import type { MarioWorld } from "../../game/world/mario-world";
import { readLevelSource } from "../levels/level-source";
import { checkLevel, ranksUpTo, type Setup } from "../levels/setup";
import { headStartAnswer } from "./road/head-start";
import { Journey, refuseAnswers, type Answer, type QuestScene, type Steps } from "./road/journey";
import { effectOf } from "./road/kind-refs";
import type { Quest } from "./file/quest-file";
import { travel } from "./road/travel";
import { levelName, sceneSource } from "./scene-source";
import { tunedSeed } from "./tuned-seed";

/** The quest's steps, paused at the scene that some answers have led to. */
interface Walk {
  readonly journey: Journey;
  readonly steps: Steps;
  readonly step: IteratorResult<QuestScene, void>;
  readonly answers: readonly Answer[];
}

const beginsWith = (answers: readonly Answer[], start: readonly Answer[]): boolean =>
  JSON.stringify(answers.slice(0, start.length)) === JSON.stringify(start);

/** Makes the levels of one seed's quest. Each room, and each pick too, is an ordinary world file. */
export class QuestLevels {
  private lastWalk: Walk | undefined = undefined;

  constructor(
    private readonly quest: Quest,
    readonly seed: string,
    private readonly setup: Setup,
  ) {}

  /**
   * Finds the scene that follows some answers, or nothing if the quest is over by then. A game asks
   * for one answer more each time, so the last walk goes on if it can, and its journey then changes.
   */
  sceneAfter(answers: readonly Answer[]): { journey: Journey; scene: QuestScene } | undefined {
    const { lastWalk } = this;
    const walk = lastWalk && beginsWith(answers, lastWalk.answers) ? lastWalk : this.setOut();
    // An answer that is refused ends the walk for good, so it is kept only once all are taken.
    this.lastWalk = undefined;
    const { journey, steps } = walk;
    let { step } = walk;
    for (const answer of answers.slice(walk.answers.length)) step = steps.next(answer);
    this.lastWalk = { journey, steps, step, answers: [...answers] };
    return step.done ? undefined : { journey, scene: step.value };
  }

  /** The plan keeps no part of the journey that changes later. */
  planAfter(answers: readonly Answer[]): WorldPlan {
    const { journey, scene } = this.sceneAfter(answers) ?? refuseAnswers();
    const source = sceneSource(journey, "room" in scene ? scene.room.build() : undefined);
    return {
      ...readLevelSource(levelName(journey), source),
      level: this.levelOf(scene, journey),
      pick: "pick" in scene ? scene.pick : undefined,
      onArrival: equipperFor(journey),
    };
  }

  /** Walks to the game's first scene. */
  private setOut(): Walk {
    const journey = new Journey(this.quest, tunedSeed(this.seed, this.quest), this.setup);
    const steps = travel(journey);
    let step = steps.next();
    const { level = 1 } = this.setup;
    checkLevel(level, journey.lastStop, this.quest.name);
    while (!step.done && journey.number < level)
      step = steps.next(headStartAnswer(step.value, journey));
    // The game begins here, and its history has none of the steps before.
    journey.picksMade = 0;
    journey.news = [];
    return { journey, steps, step, answers: [] };
  }

  private levelOf(scene: QuestScene, journey: Journey): Level {
    const { number, stage, stages, mario, picksMade } = journey;
    const deals = [...journey.deals];
    const visits = journey.visits.map((visit) => ({ ...visit }));
    const isFinale = "room" in scene && number === stage.last;
    const isInShop = visits.at(-1)?.number === number && visits.at(-1)?.stop.type === "shop";
    const warnsOfCorners = ranksUpTo(this.setup, this.quest).every(({ warns }) => warns);
    return {
      number,
      name: levelName(journey),
      world: isInShop ? "shop" : stage.world.id,
      isBoss: isFinale && stage.place.finale === "boss",
      trail: trailOf(journey),
      rank: this.setup.rank ?? 1,
      leadsOn: !isFinale || stage !== stages.at(-1),
      quest: { picksMade, slots: mario.slots, badges: mario.badges, deals, visits, warnsOfCorners },
    };
  }
}

const trailOf = ({ stages, number }: Journey): Region[][] =>
  stages.map(({ world, place, first, last }) => [
    {
      id: world.id,
      name: world.name,
      levels: Array.from({ length: place.stops + 1 }, (_, at) => ({
        number: first + at,
        isBoss: first + at === last && place.finale === "boss",
      })),
      hasShop: false,
      isEntered: number >= first,
    },
  ]);

/**
 * Makes the function that gives Mario his present belongings in place of whatever he carries in, and
 * tells what is new among them.
 */
function equipperFor(journey: Journey): (world: MarioWorld) => void {
  const { maxHearts, hearts, coins, worn } = journey.mario;
  const news = [...journey.news];
  return (world) => {
    const { mario, wallet, content } = world;
    mario.maxHp = maxHearts;
    mario.hp = hearts;
    mario.inventory = [];
    mario.effects = [];
    for (const id of worn) {
      const effect = effectOf(content.items.get(id));
      if (effect) mario.gainEffect(effect);
    }
    for (const event of news) if (event.type === "received") wallet.earned += event.coins;
    wallet.open(mario, coins);
    world.resetManager.used = 0;
    for (const event of news) world.report(event);
  };
}
