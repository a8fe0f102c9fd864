import { SegmentedControl } from "@mantine/core";
import { useEffect, useRef } from "react";
import { api } from "@/api/client";
import { useAddress } from "@/lib/useAddress";
import { Copy } from "@/ui/Copy";
import { Loaded } from "@/ui/Loaded";
import { Section } from "@/ui/Section";
import classes from "./Audit.module.css";

const TAGS = { KEPT: "span", ADDED: "ins", REMOVED: "del" } as const;
const VIEWS = [
  { value: "changes", label: "Changes" },
  { value: "exact", label: "Exact" },
];

/** An event's exact prompt, or what changed in it since the step before. */
export function PromptView({ stream, sequence }: { stream: string; sequence: number }) {
  const address = useAddress();
  const view = address.text("prompt") ?? "changes";
  const prompt = api.useQuery("get", "/api/v1/audit/streams/{stream}/events/{sequence}/prompt", {
    params: { path: { stream, sequence: String(sequence) } },
  });
  const against = prompt.data?.against;
  const compared = against && view === "changes";

  const frame = useRef<HTMLPreElement>(null);
  useEffect(() => {
    const change = frame.current?.querySelector<HTMLElement>("ins, del");
    frame.current?.scrollTo({ top: change ? change.offsetTop - 160 : 0 });
  }, [prompt.data, compared]);

  const actions = prompt.data && (
    <>
      {against && (
        <SegmentedControl
          size="xs"
          aria-label="View"
          value={view}
          data={VIEWS}
          onChange={(chosen) => address.set({ prompt: chosen })}
        />
      )}
      <Copy size="xs" text={prompt.data.prompt} />
    </>
  );
  return (
    <Section
      title="Prompt"
      about={compared && `Since event ${against.sequence}: + is new, − is gone.`}
      actions={actions}
      flush
    >
      <Loaded query={prompt}>
        {({ prompt: exact, lines }) => (
          <pre
            ref={frame}
            tabIndex={0}
            role="group"
            aria-label="The prompt's text"
            className={classes.prompt}
          >
            {compared ? (
              lines.map(({ change, text }, index) => {
                const Tag = TAGS[change];
                return <Tag key={index}>{`${text}\n`}</Tag>;
              })
            ) : (
              <span>{exact}</span>
            )}
          </pre>
        )}
      </Loaded>
    </Section>
  );
}
