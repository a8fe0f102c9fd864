import { Alert, Anchor, SimpleGrid, Text } from "@mantine/core";
import { CircleAlert } from "lucide-react";
import { Link } from "react-router";
import { count, decimal, number, percent } from "@/lib/format";
import { Loaded } from "@/ui/Loaded";
import { Meter } from "@/ui/Meter";
import { Section } from "@/ui/Section";
import { Stat } from "@/ui/Stat";
import { Charts } from "./Charts";
import { Comments } from "./Comments";
import { useAgreement, useCampaign, useStatistics } from "./useCampaign";

export default function Overview() {
  const { campaign, may } = useCampaign();
  const { documents, labels, rules, guidelines } = campaign;
  const statistics = useStatistics(may.read);
  const agreement = useAgreement(may.read);
  return (
    <>
      {may.read && documents.failed > 0 && (
        <Alert color="red" icon={<CircleAlert />} p="sm">
          {count(documents.failed, "document")} failed, and the others go on.{" "}
          <Anchor component={Link} to="documents?state=FAILED" inherit underline="always">
            See why
          </Anchor>
        </Alert>
      )}
      <SimpleGrid cols={{ base: 2, sm: may.read ? 4 : 3 }}>
        <Stat
          name="Documents done"
          value={`${number(documents.done)} of ${number(documents.total)}`}
        >
          <Meter label="Documents done" part={documents.done} whole={documents.total} mt={6} />
        </Stat>
        <Stat name="Accepted items" value={number(labels.accepted)}>
          {rules.target > 0
            ? `${percent(labels.accepted, rules.target)} of the target, ${number(rules.target)}`
            : `${number(labels.added)} added by hand`}
        </Stat>
        <Stat name="Accepted share" value={percent(labels.good, labels.labels)}>
          of {count(labels.labels, "suggestion")}
        </Stat>
        {may.read && (
          <Stat name="Agreement (alpha)" value={decimal(agreement.data?.alpha)}>
            {statistics.data?.disputed ? (
              <Anchor component={Link} to="disagreements" inherit>
                {count(statistics.data.disputed, "disagreement")} to rule on
              </Anchor>
            ) : (
              `on ${count(agreement.data?.items ?? 0, "item")} labeled twice`
            )}
          </Stat>
        )}
      </SimpleGrid>
      {may.read && (
        <Loaded query={statistics}>{(counted) => <Charts statistics={counted} />}</Loaded>
      )}
      <SimpleGrid cols={{ base: 1, sm: may.read ? 2 : 1 }}>
        <Section title="Guidelines" about={guidelines && `Version ${guidelines.version}`}>
          <Text size="sm" className="prose" c={guidelines ? undefined : "dimmed"}>
            {guidelines?.text ?? "None are written yet."}
          </Text>
        </Section>
        {may.read && <Comments />}
      </SimpleGrid>
    </>
  );
}
