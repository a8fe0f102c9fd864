import { useTimeout } from "@mantine/hooks";
import { useState, type ReactNode } from "react";

/** Renders nothing for the first moments, so that an ordinary wait asks the server for nothing more. */
export function Slow({ children }: { children: ReactNode }) {
  const [slow, setSlow] = useState(false);
  useTimeout(() => setSlow(true), 1500, { autoInvoke: true });
  return slow && children;
}
