import type { PickOption } from "../../../game/picks";
import type { View } from "../../../playthrough/view";
import { capitalised } from "../names";
import type { CardLine } from "./card";
import { cardOf } from "./options";

/** A badge's one sentence has no room to explain these words. */
const GLOSSARY: readonly (readonly [word: RegExp, meaning: string])[] = [
  [/cherry bomb/, "A cherry bomb blasts 3 by 3 after Mario's next move, and never hurts him"],
  [/strike|struck/, "A strike is what a fireball does, and it defeats most enemies"],
  [/chain/, "A chain is all that Mario defeats before the enemies act again"],
  [/charge/, "A throw spends a charge; each defeat after the first in a chain earns one"],
  [/\brest\b/, "After a leap to an empty tile, Mario usually rests before he can leap or stomp"],
];

/** Gives the rules that bear on an option. Those that no earlier stop has shown come first. */
export function detailsOf(option: PickOption, view: View): CardLine[] {
  const stops = view.level?.quest?.visits.map(({ stop }) => stop) ?? [];
  const met = new Set(stops.flatMap((stop) => rulesOf(stop, view)).map(({ text }) => text));
  return rulesOf(option, view).toSorted(
    (a, b) => Number(met.has(a.text)) - Number(met.has(b.text)),
  );
}

function rulesOf(option: PickOption, { content }: View): CardLine[] {
  if (option.type === "badge") {
    const { about } = option.badge.appearance;
    return GLOSSARY.filter(([word]) => word.test(about)).map(([, text]) => ({ text }));
  }
  const enemies = option.type === "room" ? option.room.enemies : [];
  const traits = (content.edition.traits ?? [])
    .filter(({ name }) => enemies.some(({ trait }) => trait === name))
    .map(({ name, about }): CardLine => ({
      text: `${capitalised(name)}: ${about}`,
      role: "magic",
    }));
  return [...cardOf(option).details, ...traits];
}
