import { Code } from "@mantine/core";

/** A message in which `this` is a command. */
export function Message({ children }: { children: string }) {
  return children
    .split("`")
    .map((part, index) => (index % 2 ? <Code key={index}>{part}</Code> : part));
}
