import { Button, CopyButton } from "@mantine/core";
import { Check, Copy as CopyIcon } from "lucide-react";

export function Copy({ text, size = "sm" }: { text: string; size?: "xs" | "sm" }) {
  return (
    <CopyButton value={text}>
      {({ copied, copy }) => (
        <Button
          variant="default"
          size={size}
          onClick={copy}
          leftSection={copied ? <Check /> : <CopyIcon />}
        >
          {copied ? "Copied" : "Copy"}
        </Button>
      )}
    </CopyButton>
  );
}
