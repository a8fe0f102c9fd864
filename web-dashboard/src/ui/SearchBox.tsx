import { TextInput } from "@mantine/core";
import { useDebouncedCallback } from "@mantine/hooks";
import { Search } from "lucide-react";
import { useAddress } from "@/lib/useAddress";

/** A filter that is typed, and kept in the URL under its name. */
export function SearchBox({ name, label, grow }: { name: string; label: string; grow?: boolean }) {
  const address = useAddress();
  const search = useDebouncedCallback((text: string) => address.set({ [name]: text.trim() }), 250);
  return (
    <TextInput
      type="search"
      dir="auto"
      aria-label={label}
      placeholder={label}
      leftSection={grow && <Search />}
      flex={grow ? "4 1 14rem" : "1 1 8rem"}
      defaultValue={address.text(name)}
      onChange={(event) => search(event.target.value)}
    />
  );
}
