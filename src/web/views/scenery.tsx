import type { JSX } from "preact";
import type { Place } from "../../ui/colour/places";
import { urlOf } from "../board/tile-images";
import { Icon } from "./sprites";

const CLOUD = "M8 16H2v-2H0v-4h2V8h4V4h2V2h8v2h2v2h2V4h6v2h2v2h2v2h2v4h-2v2z";
const HILL = "M0 32v-4h4v-4h4v-4h4v-4h4v-4h4V8h4V4h4V2h8v2h4v4h4v4h4v4h4v4h4v4h4v4h4v4z";

/** The tiles with which the style sheet paves and decorates a place. */
export const sceneryStyle = (place: Place): Record<string, string> => ({
  "--brick": `url(${urlOf({ place, ground: { kind: "brick" } })})`,
  "--block": `url(${urlOf({ place, ground: { kind: "question-block" } })})`,
});

/** Clouds and hills, behind everything. */
export function Scenery(): JSX.Element {
  return (
    <div class="scenery" aria-hidden="true">
      {[1, 2, 3].map((number) => (
        <svg class={`cloud cloud-${number}`} viewBox="0 0 32 16">
          <path d={CLOUD} />
        </svg>
      ))}
      {[1, 2, 3].map((number) => (
        <svg class={`hill hill-${number}`} viewBox="0 0 64 32">
          <path d={HILL} />
          <path class="spots" d="M26 12h2v5h-2zM36 10h2v5h-2z" />
        </svg>
      ))}
    </div>
  );
}

/** A title between two `?` blocks. */
export function Banner({ text, tone = "" }: { text: string; tone?: string }): JSX.Element {
  return <h1 class={`banner ${tone}`}>{text}</h1>;
}

export function Logo({ title }: { title: string }): JSX.Element {
  return (
    <div class="logo">
      <h1 aria-label={title}>
        {Array.from(title.toUpperCase(), (letter) => (
          <span>{letter}</span>
        ))}
      </h1>
      <div class="parade">
        {["mario", "coin", "goomba", "koopa", "bob-omb", "bowser", "peach"].map((kind) => (
          <Icon kind={kind} />
        ))}
      </div>
    </div>
  );
}
