import { Box, Group, Text } from "@mantine/core";
import { api } from "@/api/client";
import type { Label } from "@/api/types";
import { LabelBadge } from "@/ui/LabelBadge";
import { Refusal } from "@/ui/Refusal";
import { Remark } from "@/ui/Remark";
import { Section } from "@/ui/Section";

/** What others made of a step: second opinions, rulings and comments, and the guidelines that held. */
export function Reviews({ session, step }: { session: string; step: number }) {
  const { data, error } = api.useQuery(
    "get",
    "/api/v1/sessions/{session}/steps/{step}/explanation",
    {
      params: { path: { session, step: String(step) } },
    },
  );
  if (!data) return <Refusal error={error} />;
  const { item, rulings, comments, guidelines } = data;
  const opinions = item?.opinions ?? [];
  return (
    <>
      {opinions.length + rulings.length + comments.length > 0 && (
        <Section title="Opinions, rulings and comments" flush>
          {opinions.map(({ by, label, gold }, index) => (
            <Vote
              key={index}
              by={by}
              label={label}
              kind={gold ? "as a gold item" : "second opinion"}
            />
          ))}
          {rulings.map(({ by, at, label, correction }) => (
            <Vote
              key={at}
              by={by}
              label={label}
              kind={correction ? `ruling, corrected to “${correction.item}”` : "ruling"}
            />
          ))}
          {comments.map(({ by, at, text }) => (
            <Box key={at} className="row" py={6}>
              <Remark by={by} at={at}>
                {text}
              </Remark>
            </Box>
          ))}
        </Section>
      )}
      {guidelines && (
        <Section title="Guidelines" about={`Version ${guidelines.version}, which held at the time`}>
          <Text size="sm" className="prose">
            {guidelines.text}
          </Text>
        </Section>
      )}
    </>
  );
}

function Vote({ by, label, kind }: { by: string; label: Label; kind: string }) {
  return (
    <Group className="row" display="flex" gap="xs" fz="sm">
      <LabelBadge label={label} />
      <bdi>{by}</bdi>
      <Text span inherit c="dimmed" className="prose">
        {kind}
      </Text>
    </Group>
  );
}
