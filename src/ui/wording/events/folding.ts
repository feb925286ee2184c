import type { GameEvent } from "../../../game/events";
import { Status } from "../../../game/status";
import { a, capitalised, plural, the, The, type Named } from "../names";
import type { EventContext } from "./formatter";

/** Words an event for several subjects, which are given as "4 Spinies and the Koopa". */
type Wording = (subjects: string) => string;

const they =
  (predicate: string): Wording =>
  (subjects) =>
    `${capitalised(subjects)} ${predicate}.`;

const PREDICATES: Partial<Record<GameEvent["type"], string>> = {
  aimed: "take aim",
  struck: "strike the marked tiles",
  lit: "are lit",
  exploded: "explode",
  lunged: "lunge",
  emerged: "come out",
  hid: "hide",
  blinked: "blink away",
  appeared: "appear",
  popped: "pop",
  broke: "break",
};

function wordingOf(event: GameEvent, { kind, content }: EventContext): Wording | undefined {
  if (event.type === "carried") {
    const cause = kind(event.cause);
    return (subjects) => `${The(cause)} ${cause.verb ?? "moves"} ${subjects}.`;
  }
  if (event.type === "changed") return they(`each become ${a(kind(event.becomes))}`);
  if (event.type === "shifted") return they(`turn to ${kind(event.becomes).name}`);
  if (event.type === "defeated" && !event.becomes) {
    const isFall = content.findKind(event.cause)?.prototype.hasCapability(Status.Bottomless);
    return they(isFall ? `fall into ${the(kind(event.cause))}` : "are defeated");
  }
  const predicate = PREDICATES[event.type];
  return predicate === undefined ? undefined : they(predicate);
}

/** Gives the subject of an event, and a key that is the same only for the same actor or tile. */
function subjectOf(event: GameEvent, { kind, who }: EventContext): [key: unknown, Named] {
  if ("ground" in event) return [event, kind(event.ground)];
  const actor = "actor" in event ? event.actor : undefined;
  return [actor?.id, who(actor)];
}

function listOf(subjects: readonly Named[], article: (thing: Named) => string): string {
  const parts = subjects.flatMap((subject, index) => {
    if (subjects.findIndex(({ name }) => name === subject.name) < index) return [];
    const { length } = subjects.filter(({ name }) => name === subject.name);
    if (length === 1) return article(subject);
    const isMass = subject.isUncountable ?? subject.isPlain;
    return `${length} ${isMass ? `tiles of ${subject.name}` : plural(subject.name)}`;
  });
  return [parts.slice(0, -1).join(", "), parts.at(-1)].filter(Boolean).join(" and ");
}

interface Group {
  readonly wording: Wording;
  /** The place in the turn of its first event, where the whole group is told. */
  readonly start: number;
  readonly events: GameEvent[];
}

/** No event joins a group that is told before its cause: a badge, or what befell its subject. */
function groupsOf(context: EventContext): Group[] {
  const groups: Group[] = [];
  const open = new Map<string, Group>();
  const lastTold = new Map<unknown, number>();
  context.events.forEach((event, at) => {
    if (event.type === "badge-worked") open.clear();
    if (event.type === "moved" || event.type === "slid") return;
    const wording = wordingOf(event, context);
    const [key, { pronoun }] = subjectOf(event, context);
    if (!wording || pronoun) {
      lastTold.set(key, at);
      return;
    }
    let group = open.get(wording(""));
    if (!group || group.start < (lastTold.get(key) ?? 0)) {
      group = { wording, start: at, events: [] };
      groups.push(group);
      open.set(wording(""), group);
    }
    group.events.push(event);
    lastTold.set(key, group.start);
  });
  return groups;
}

/**
 * Gives one sentence to the events of a turn that differ only in their subject: "The ice carries 4
 * Spinies". The first of them gets it and the others get none. Whoever has a proper name, as Mario
 * and a boss do, keeps a sentence of their own.
 */
export function foldRepeats(context: EventContext): Map<GameEvent, string | undefined> {
  const sentences = new Map<GameEvent, string | undefined>();
  for (const { wording, events } of groupsOf(context)) {
    const [first, ...others] = events;
    const subjects = [...new Map(events.map((event) => subjectOf(event, context))).values()];
    for (const event of others) sentences.set(event, undefined);
    // A lone subject keeps its usual sentence.
    if (first && subjects.length > 1)
      sentences.set(first, wording(listOf(subjects, first.type === "appeared" ? a : the)));
  }
  return sentences;
}
