import { ActionIcon, Box, Group, Paper, SimpleGrid, Stack, Text } from "@mantine/core";
import { Check, ChevronLeft, ChevronRight, Handshake, X } from "lucide-react";
import { useState } from "react";
import { api } from "@/api/client";
import { useAddress } from "@/lib/useAddress";
import { useKeys } from "@/lib/useKeys";
import { useCampaign } from "@/pages/campaign/useCampaign";
import { Empty } from "@/ui/Empty";
import { KeyButton } from "@/ui/KeyButton";
import { LabelBadge } from "@/ui/LabelBadge";
import { Loaded } from "@/ui/Loaded";
import { MarkedText } from "@/ui/MarkedText";
import { Section } from "@/ui/Section";
import { Correction } from "./Correction";
import { useItems, useRulings, type Item } from "./items";

export default function Disagreements() {
  const address = useAddress();
  const queue = useItems({ status: "DISPUTED" });
  const wanted = address.number("item") ?? Infinity;
  return (
    <Loaded query={queue}>
      {(items) => {
        // The list falls by number, so once an item is ruled on, the next takes its place.
        const place = Math.max(
          0,
          items.findIndex(({ number }) => number <= wanted),
        );
        const item = items[place];
        const go = (other: Item | undefined) =>
          !!other && (() => address.set({ item: other.number }));
        return item ? (
          <Dispute
            item={item}
            position={`${place + 1} of ${items.length}${queue.hasNextPage ? "+" : ""}`}
            onPrevious={go(items[place - 1])}
            onNext={go(items[place + 1])}
          />
        ) : (
          <Paper>
            <Empty icon={Handshake} title="No disagreement waits">
              Items come here when a second labeler differs from the first.
            </Empty>
          </Paper>
        );
      }}
    </Loaded>
  );
}

interface Props {
  item: Item;
  position: string;
  onPrevious: false | (() => void);
  onNext: false | (() => void);
}

function Dispute({ item, position, onPrevious, onNext }: Props) {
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
      <ActionIcon
        variant="default"
        aria-label="Previous (K)"
        disabled={!onPrevious}
        onClick={() => onPrevious && onPrevious()}
      >
        <ChevronLeft />
      </ActionIcon>
      <ActionIcon
        variant="default"
        aria-label="Next (J)"
        disabled={!onNext}
        onClick={() => onNext && onNext()}
      >
        <ChevronRight />
      </ActionIcon>
    </>
  );
  return (
    <Section title={item.documentId} actions={paging} flush>
      <Box h="max(10rem, 100dvh - 520px)" style={{ borderBottom: "1px solid var(--line)" }}>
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
          <Group gap="sm" grow>
            <KeyButton
              shortcut="G"
              h={42}
              px="xs"
              variant="filled"
              color="teal"
              leftSection={<Check />}
              onClick={rule("GOOD")}
            >
              Accept
            </KeyButton>
            <KeyButton shortcut="E" h={42} px="xs" onClick={correct}>
              Correct
            </KeyButton>
            <KeyButton
              shortcut="B"
              h={42}
              px="xs"
              variant="filled"
              color="red"
              leftSection={<X />}
              onClick={rule("BAD")}
            >
              Reject
            </KeyButton>
          </Group>
        )}
      </Stack>
      {correcting && <Correction item={correcting} onClose={() => setCorrecting(undefined)} />}
    </Section>
  );
}
