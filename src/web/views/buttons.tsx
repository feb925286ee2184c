import type { ComponentChildren, JSX } from "preact";
import type { Playthrough } from "../../playthrough/playthrough";
import { SIGNS } from "../../ui/screen/layout/map/signs";
import type { Button } from "../../ui/screen/scene";
import type { Controller } from "../controller";
import { Words } from "./sprites";

interface PressableProps {
  readonly class?: string | undefined;
  readonly label?: string | undefined;
  readonly isCurrent?: boolean;
  readonly onPress: () => void;
  /** The mouse has moved onto the button, or off it. */
  readonly onHover?: ((isOver: boolean) => void) | undefined;
  readonly children: ComponentChildren;
}

/** A button that a click does not focus, since Enter and Space would then press it again. */
export function Pressable(props: PressableProps): JSX.Element {
  const { label, isCurrent, onPress, onHover, children } = props;
  return (
    <button
      type="button"
      class={props.class}
      aria-label={label}
      aria-current={isCurrent ? "true" : undefined}
      onMouseDown={(event) => event.preventDefault()}
      onPointerMove={({ pointerType }) => pointerType === "mouse" && !isCurrent && onHover?.(true)}
      onPointerLeave={({ pointerType }) => pointerType === "mouse" && onHover?.(false)}
      onClick={onPress}
    >
      {children}
    </button>
  );
}

export const keysOf = ({ key, presses = [key] }: Button): readonly string[] => presses;

/** A dangerous button has a sign, so that colour is not the only warning. */
export function Face({
  button,
  game,
}: {
  button: Button;
  game?: Playthrough | undefined;
}): JSX.Element {
  const { key, label, isRisky, corners } = button;
  const sign = isRisky ? SIGNS.hurt : corners && SIGNS.corners;
  return (
    <>
      <kbd>{key}</kbd>
      {sign && <b class="sign">{sign}</b>}
      <span>
        <Words text={label.replace(/(?<=\d) (?=\d)/g, "\u00a0")} game={game} />
      </span>
    </>
  );
}

export function classOf(button: Button): string {
  if (button.isRisky) return "risky";
  if (button.corners) return "corners";
  return keysOf(button)[0] === "enter" ? "chief" : "";
}

interface RowProps {
  readonly controller: Controller;
  readonly buttons: readonly Button[];
  readonly class: string;
  readonly game?: Playthrough;
  readonly children?: ComponentChildren;
}

/** A row of buttons. One without keys only explains the keyboard, and is left out. */
export function Buttons({ controller, buttons, game, children, ...rest }: RowProps): JSX.Element {
  return (
    <div class={rest.class}>
      {buttons
        .filter((button) => keysOf(button).length > 0)
        .map((button) => (
          <Pressable
            key={button.key + button.label}
            class={classOf(button)}
            onPress={() => controller.press(keysOf(button))}
          >
            <Face button={button} game={game} />
          </Pressable>
        ))}
      {children}
    </div>
  );
}
