import type { ComponentChildren, JSX } from "preact";
import { Icon, type IconName } from "./icon.js";

interface ButtonProps {
  readonly icon?: IconName;
  readonly isPrimary?: boolean;
  readonly onPress: () => void;
}

/** A button with words. */
export function Button({
  icon,
  isPrimary,
  onPress,
  children,
}: ButtonProps & { children: ComponentChildren }): JSX.Element {
  return (
    <button type="button" class={isPrimary ? "button primary" : "button"} onClick={(): void => onPress()}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** A button with only an icon. One that is off stays focusable, so that the keyboard does not lose its place. */
export function IconButton(props: ButtonProps & { icon: IconName; label: string; isOff?: boolean }): JSX.Element {
  const { icon, label, isPrimary, isOff, onPress } = props;
  return (
    <button
      type="button"
      class={isPrimary ? "icon-button primary" : "icon-button"}
      aria-label={label}
      title={label}
      aria-disabled={isOff}
      onClick={(): void => (isOff ? undefined : onPress())}
    >
      <Icon name={icon} />
    </button>
  );
}

/** A real file input, styled as a button. */
export function FileButton(props: { label: string; icon?: IconName; onFile: (file: File) => void }): JSX.Element {
  const take = (input: HTMLInputElement): void => {
    if (input.files?.[0]) props.onFile(input.files[0]);
    // Otherwise the same file could not be chosen again after it is edited.
    input.value = "";
  };
  return (
    <label class="button">
      {props.icon && <Icon name={props.icon} />}
      {props.label}
      <input class="unseen" type="file" onChange={({ currentTarget }): void => take(currentTarget)} />
    </label>
  );
}
