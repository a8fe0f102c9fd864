import { NativeSelect } from "@mantine/core";
import { useAddress } from "@/lib/useAddress";

interface Props {
  name: string;
  /** What the filter says while it lets everything through. */
  any: string;
  options: readonly { value: string; label: string }[];
}

/** A filter that is chosen, and kept in the URL under its name. */
export function Filter({ name, any, options }: Props) {
  const address = useAddress();
  return (
    <NativeSelect
      aria-label={`Filter by ${name}`}
      flex="1 1 8rem"
      data={[{ value: "", label: any }, ...options]}
      value={address.text(name) ?? ""}
      onChange={(event) => address.set({ [name]: event.target.value })}
    />
  );
}
