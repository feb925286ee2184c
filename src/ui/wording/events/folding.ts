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
    return `${length} ${subject.isUncountable ? `tiles of ${subject.name}` : plural(subject.name)}`;
  });
  return [parts.slice(0, -1).join(", "), parts.at(-1)].filter(Boolean).join(" and ");
}

/**
 * Gives one sentence to the events of a turn that differ only in their subject: "The ice carries 4
 * Spinies". The first of them gets it and the others get none. Whoever has a proper name, as Mario
 * and a boss do, keeps a sentence of their own.
 */
export function foldRepeats(context: EventContext): Map<GameEvent, string | undefined> {
  const groups = new Map<string, { wording: Wording; events: GameEvent[] }>();
  for (const event of context.events) {
    const wording = wordingOf(event, context);
    if (!wording || subjectOf(event, context)[1].pronoun) continue;
    const group = groups.get(wording("")) ?? { wording, events: [] };
    group.events.push(event);
    groups.set(wording(""), group);
  }
  const sentences = new Map<GameEvent, string | undefined>();
  for (const { wording, events } of groups.values()) {
    const [first, ...others] = events;
    const subjects = [...new Map(events.map((event) => subjectOf(event, context))).values()];
    for (const event of others) sentences.set(event, undefined);
    // A lone subject keeps its usual sentence.
    if (first && subjects.length > 1)
      sentences.set(first, wording(listOf(subjects, first.type === "appeared" ? a : the)));
  }
  return sentences;
}
