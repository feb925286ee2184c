import type { JSX } from "preact";

const SHAPE = "M1 0h2v1h1V0h2v1h1v2H6v1H5v1H4v1H3V5H2V4H1V3H0V1h1z";

export function Heart({ isEmpty = false }: { isEmpty?: boolean }): JSX.Element {
  return (
    <svg class={isEmpty ? "heart empty" : "heart"} viewBox="-0.5 -1 8 8" aria-hidden="true">
      <path d={SHAPE} />
      {!isEmpty && <path class="shine" d="M1 1h1v1H1z" />}
    </svg>
  );
}
