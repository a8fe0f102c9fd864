import { useParams, useSearchParams } from "react-router";

/** A parameter that the current route's path has. */
export function useId(name: string): string {
  return useParams()[name] ?? "";
}

/** State that lives in the URL's query, so that a view can be linked to and reloaded. */
export function useAddress() {
  const [query, setQuery] = useSearchParams();
  return {
    text: (name: string) => query.get(name) ?? undefined,
    number: (name: string) =>
      /^\d+$/.test(query.get(name) ?? "") ? Number(query.get(name)) : undefined,
    set: (changes: Record<string, string | number | null>) => {
      // Two changes can come before the next render, which `query` would not have yet.
      const next = new URLSearchParams(location.search);
      for (const [name, value] of Object.entries(changes)) {
        if (value === null || value === "") next.delete(name);
        else next.set(name, String(value));
      }
      setQuery(next, { replace: true, preventScrollReset: true, flushSync: true });
    },
  };
}
