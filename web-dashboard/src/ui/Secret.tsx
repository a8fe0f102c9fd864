import { Group, TextInput } from "@mantine/core";
import { Copy } from "./Copy";

/** A link or token that the server shows only once. */
export function Secret({ label, about, value }: { label: string; about: string; value: string }) {
  return (
    <Group align="flex-end" gap="xs" wrap="nowrap">
      <TextInput
        flex={1}
        readOnly
        label={label}
        description={about}
        value={value}
        onFocus={(event) => event.target.select()}
      />
      <Copy text={value} />
    </Group>
  );
}
