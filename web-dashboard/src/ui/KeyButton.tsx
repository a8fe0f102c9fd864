import { Button, type ButtonProps } from "@mantine/core";
import classes from "./KeyButton.module.css";

interface Props extends ButtonProps {
  shortcut: string | undefined;
  onClick: () => void;
}

/** A button that shows its key, but not on a phone. */
export function KeyButton({ shortcut, children, ...button }: Props) {
  return (
    <Button variant="default" aria-keyshortcuts={shortcut} {...button}>
      {children}
      {shortcut && (
        <kbd aria-hidden className={classes.key}>
          {shortcut}
        </kbd>
      )}
    </Button>
  );
}
