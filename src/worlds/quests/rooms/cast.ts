import { goomba } from "../../../editions/adventure/enemies/goomba";
import { shuffled, type Random } from "../../../engine/random";
import type { ActorKind } from "../../../game/content/kind";
import { mustBeDefeated } from "../../../game/objectives";
import { Status } from "../../../game/status";
import { traitFits } from "../../../game/traits";
import { LIMITS } from "../../../support/limits";
import type { CastMember, Layout } from "./layout";
import { narrow } from "./narrow";
import { isProp } from "./props";
import { belongsTo, settingsOf, type Difficulty, type Group } from "../file/room-tables";
import type { RoomRequest } from "./rooms";

/** However much a goal or a first meeting eases a room, it keeps this many enemies. */
const FEWEST = 2;
/** A group that names the world is this many times as likely as one that comes anywhere. */
const LOCAL_WEIGHT = 3;

/** No stomp ends such an enemy. A pit is its answer, since a shell can be used up. */
export const needsPit = ({ prototype }: ActorKind): boolean =>
  mustBeDefeated(prototype) &&
  (prototype.hasCapability(Status.Spiked) || prototype.hasCapability(Status.OutlastsStomps));

const goesForWard = ({ prototype }: ActorKind): boolean =>
  prototype.hasCapability(Status.OnlyBites);

/** Chooses who is in a room: groups, waves, the nests' brood, and who has a trait. */
export class Casting {
  private readonly members: CastMember[];
  private readonly groups: Group[] = [];
  private readonly metKinds: ReadonlySet<string>;
  private readonly metTraits: ReadonlySet<string | undefined>;
  private readonly isGoalNew: boolean;

  constructor(
    private readonly layout: Layout,
    private readonly request: RoomRequest,
    private readonly random: Random,
  ) {
    const met = request.played.flatMap(({ enemies }) => enemies);
    this.members = layout.enemies.map((enemy) => ({ ...enemy }));
    this.metKinds = new Set(met.map(({ id }) => id));
    this.metTraits = new Set(met.map(({ trait }) => trait));
    this.isGoalNew = request.played.every(({ goal }) => goal !== layout.goal);
  }

  cast({ enemies, danger, traits }: Difficulty): readonly CastMember[] {
    const { layout, request } = this;
    const isDrawnWhole = layout.posts.length === 0;
    if (!isDrawnWhole) {
      const { fewer, waves } = settingsOf(layout.goal, layout.quest);
      const eased = Math.max(enemies - fewer - Number(this.isGoalNew), Math.min(enemies, FEWEST));
      this.recruit(Math.min(eased, LIMITS.roomEnemies) - this.members.length, danger);
      for (const [index, size] of waves.entries()) this.recruit(size, danger, index + 1);
    }
    this.chooseBrood();
    const count = request.traits + (isDrawnWhole ? 0 : traits);
    for (let given = 0; given < Math.min(count, this.members.length); given++) this.giveTrait();
    return this.members;
  }

  private recruit(count: number, danger: number, wave?: number): void {
    const { layout, request, members, groups } = this;
    const { group: all, content } = layout.quest;
    const kindsOf = ({ enemies }: Group): ActorKind[] =>
      enemies.map((id) => content.actors.get(id));
    const fitting = all
      .filter((group) => group.danger <= danger && belongsTo(group, request.world))
      .filter(({ goals }) => goals.length === 0 || goals.includes(layout.goal))
      .filter((group) => layout.hasPit || !kindsOf(group).some(needsPit));
    const hasWard = layout.goal === "protect";
    // A room that is too small for its numbers gets fewer enemies, so that the quest can go on.
    const freeTiles = layout.safeTiles.length - members.filter(({ tile }) => !tile).length;
    for (let left = Math.min(count, freeTiles); left > 0;) {
      // The first group sets the room's danger. The others, and a world's own, may be one step milder.
      const wanted = ({ worlds }: Group): number =>
        groups.length === 0 && worlds.length === 0 ? danger : danger - 1;
      const excessOfNew = this.noveltyGauge();
      const best = narrow(
        fitting,
        (group) => hasWard && !kindsOf(group).slice(0, left).some(goesForWard),
        (group) => excessOfNew(kindsOf(group).slice(0, left)),
        (group) => groups.includes(group),
        (group) => Math.max(0, wanted(group) - group.danger),
        (group) => groups.length === 0 && group.goals.length === 0,
      );
      const { group } =
        this.random.weighted(
          best.map((group) => ({ group, weight: group.worlds.length > 0 ? LOCAL_WEIGHT : 1 })),
        ) ?? {};
      if (!group) return;
      const kinds = kindsOf(group).slice(0, left);
      members.push(...kinds.map((kind) => ({ kind, squad: groups.length, wave })));
      groups.push(group);
      left -= kinds.length;
    }
  }

  private chooseBrood(): void {
    const { layout, request, members, random } = this;
    const nests = members.filter(({ kind }) => kind.prototype.hasCapability(Status.Nest));
    if (nests.length === 0) return;
    const kinds = request.world.broods
      .map((id) => layout.quest.content.actors.get(id))
      .filter((kind) => layout.hasPit || !needsPit(kind));
    const excessOfNew = this.noveltyGauge();
    const brood = random.pick(narrow(kinds, (kind) => excessOfNew([kind])));
    for (const nest of nests) nest.breeds ??= brood ?? layout.quest.content.actors.find(goomba.id);
  }

  /** A room brings in at most one new trait, and that on one enemy of a kind that Mario knows, if it can. */
  private giveTrait(): void {
    const { layout, members, metKinds, metTraits, random } = this;
    const { rooms, content } = layout.quest;
    const known = content.edition.traits ?? [];
    const traits = rooms.traits.flatMap((listed) => known.filter(({ name }) => name === listed));
    const fresh = members.find(({ trait }) => trait && !metTraits.has(trait))?.trait;
    const pairs = members
      .filter(({ kind, trait }) => !trait && !needsPit(kind) && !isProp(kind.prototype))
      .flatMap((member) =>
        traits
          .filter((trait) => traitFits(trait, member.kind))
          .filter(({ name }) => !fresh || name === fresh || metTraits.has(name))
          .map(({ name }) => ({ member, name })),
      );
    const isTimeForNew = !fresh && !this.isGoalNew && this.newKinds().size < rooms.novelty;
    const [pair] = narrow(
      shuffled(pairs, random),
      ({ name }) => metTraits.has(name) === isTimeForNew,
      ({ member }) => !metKinds.has(member.kind.id),
      ({ member }) => member.wave ?? 0,
    );
    if (pair) pair.member.trait = pair.name;
  }

  /** Makes a function that says by how many kinds some more enemies would pass the room's novelty. */
  private noveltyGauge(): (added: readonly ActorKind[]) => number {
    const present = this.newKinds();
    return (added) => {
      const more = new Set(added.filter((kind) => !present.has(kind) && this.isNew(kind)));
      return Math.max(0, present.size + more.size - this.layout.quest.rooms.novelty);
    };
  }

  private newKinds(): Set<ActorKind> {
    const kinds = this.members.flatMap(({ kind, breeds }) => (breeds ? [kind, breeds] : kind));
    return new Set(kinds.filter((kind) => this.isNew(kind)));
  }

  /** A thief or a nest is met with its goal, and so does not count. */
  private isNew({ id, prototype }: ActorKind): boolean {
    return !this.metKinds.has(id) && !isProp(prototype);
  }
}
