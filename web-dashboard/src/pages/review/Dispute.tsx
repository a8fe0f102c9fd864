import { Box, Group, Paper, SimpleGrid, Stack, Text } from "@mantine/core";
import { ChevronLeft, ChevronRight, ScrollText } from "lucide-react";
import { useState } from "react";
import { api } from "@/api/client";
import { useKeys } from "@/lib/useKeys";
import { useCampaign } from "@/pages/campaign/useCampaign";
import { IconButton } from "@/ui/IconButton";
import { LabelBadge } from "@/ui/LabelBadge";
import { Loaded } from "@/ui/Loaded";
import { MarkedText } from "@/ui/MarkedText";
import { Section } from "@/ui/Section";
import { VerdictButton } from "@/ui/VerdictButton";
import { Correction } from "./Correction";
import { auditOf, useRulings, type Item } from "./items";

interface Props {
  item: Item;
  position: string;
  onPrevious: false | (() => void);
  onNext: false | (() => void);
}

/** One item in its text, with those who called it good beside those who called it bad. */
export function Dispute({ item, position, onPrevious, onNext }: Props) {
  const { may, path } = useCampaign();
  const document = api.useQuery(
    "get",
    "/api/v1/campaigns/{campaign}/documents/{number}",
    { params: { path: { ...path, number: String(item.document) } } },
    { staleTime: "static" },
  );
  const rulings = useRulings();
  const [correcting, setCorrecting] = useState<Item>();
  const rule = (label: "GOOD" | "BAD") => () => {
    if (!rulings.isPending) rulings.mutate([{ id: item.id, label }]);
  };
  const correct = () => setCorrecting(item);
  useKeys(
    correcting
      ? {}
      : {
          j: onNext,
          k: onPrevious,
          ...(may.rule && { g: rule("GOOD"), b: rule("BAD"), e: correct }),
        },
  );
  const votes = [
    { by: item.labeler, label: item.label },
    ...item.opinions.filter(({ gold }) => !gold),
  ];

  const paging = (
    <>
      <Text size="xs" c="dimmed">
        {position}
      </Text>
      <Group gap={2}>
        <IconButton icon={ChevronLeft} title="Previous (K)" action={onPrevious} />
        <IconButton icon={ChevronRight} title="Next (J)" action={onNext} />
        <IconButton icon={ScrollText} title="Its prompt and rivals" action={auditOf(item)} />
      </Group>
    </>
  );
  return (
    <Section title={item.documentId} actions={paging} flush>
      <Box
        h={{ base: "max(8rem, 100dvh - 600px)", sm: "max(10rem, 100dvh - 520px)" }}
        style={{ borderBottom: "1px solid var(--line)" }}
      >
        <Loaded query={document}>
          {({ text }) => <MarkedText text={text} current={item.span} />}
        </Loaded>
      </Box>
      <Stack py="md" px="max(var(--gutter), (100% - 44rem) / 2)" gap="sm" bg="var(--ground)">
        <div aria-live="polite">
          <Text component="h3" fz="xl" fw={600} className="prose">
            {item.item}
          </Text>
          {item.content && <Text className="prose">{item.content}</Text>}
        </div>
        <SimpleGrid cols={2} spacing="sm">
          {(["GOOD", "BAD"] as const).map((side) => (
            <Paper key={side} p="sm">
              <LabelBadge label={side} />
              {votes
                .filter(({ label }) => label === side)
                .map(({ by }) => (
                  <Text key={by} size="sm" mt={6}>
                    <bdi>{by}</bdi>
                    {by === item.labeler && (
                      <Text span inherit c="dimmed">
                        {" "}
                        · first{item.reason && `, ${item.reason}`}
                      </Text>
                    )}
                  </Text>
                ))}
            </Paper>
          ))}
        </SimpleGrid>
        {may.rule && (
          <Group gap="sm" wrap="nowrap">
            <VerdictButton verdict="GOOD" onClick={rule("GOOD")}>
              Accept
            </VerdictButton>
            <VerdictButton verdict="EDIT" onClick={correct}>
              Correct
            </VerdictButton>
            <VerdictButton verdict="BAD" onClick={rule("BAD")}>
              Reject
            </VerdictButton>
          </Group>
        )}
      </Stack>
      {correcting && <Correction items={[correcting]} onClose={() => setCorrecting(undefined)} />}
    </Section>
  );
}
