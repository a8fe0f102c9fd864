import { useWindowEvent } from "@mantine/hooks";

const TYPING =
  "input:not([type=checkbox], [type=radio]), textarea, select, [role=dialog], [role=menu]";

/**
 * Runs an action for each single key, but not while one types. A held key acts once, so that it
 * cannot label items that nobody saw.
 */
export function useKeys(actions: Partial<Record<string, (() => void) | false>>) {
  useWindowEvent("keydown", (event) => {
    const action = actions[event.key.toLowerCase()] ?? actions[latinKey(event)];
    const typing = event.target instanceof Element && event.target.closest(TYPING);
    if (action && !typing && !event.repeat && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      action();
    }
  });
}

/** On an Arabic or Cyrillic keyboard, the letter that the key has on a Latin one. */
function latinKey(event: KeyboardEvent): string {
  return /^[a-z]$/i.test(event.key) ? "" : (/^Key(.)$/.exec(event.code)?.[1]?.toLowerCase() ?? "");
}
