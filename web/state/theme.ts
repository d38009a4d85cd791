import { computed, effect, signal } from "@preact/signals";

const system = matchMedia("(prefers-color-scheme: dark)");
const systemIsDark = signal(system.matches);
const choice = signal<boolean | undefined>();

/** Whether the page is dark: as the system is, until the user says otherwise. */
export const isDark = computed(() => choice.value ?? systemIsDark.value);

/** Turns a light page dark, and a dark one light. */
export function switchTheme(): void {
  choice.value = !isDark.value;
}

/** Applies the light or the dark colours whenever the choice changes. */
export function followTheme(): void {
  system.addEventListener("change", () => {
    systemIsDark.value = system.matches;
  });
  effect(() => {
    document.documentElement.dataset.theme = isDark.value ? "dark" : "light";
  });
}
