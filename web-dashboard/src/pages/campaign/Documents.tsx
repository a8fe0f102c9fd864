import { Anchor, Badge, Box, Button, Group, Stack, Text } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { Files, Plus } from "lucide-react";
import { Link } from "react-router";
import { api, client, reply } from "@/api/client";
import type { Reply } from "@/api/types";
import { PAGE, usePages } from "@/api/usePages";
import { words } from "@/lib/format";
import { useAddress } from "@/lib/useAddress";
import { Empty } from "@/ui/Empty";
import { Filter } from "@/ui/Filter";
import { PagedList } from "@/ui/PagedList";
import { SearchBox } from "@/ui/SearchBox";
import { AddDocuments } from "./AddDocuments";
import { useCampaign } from "./useCampaign";

type Listed = Reply<"listDocuments">[number];

const COLORS = {
  WAITING: "gray",
  STARTING: "gray",
  READY: "gray",
  OPEN: "iris",
  DONE: "teal",
  FAILED: "red",
};
const STATES = Object.keys(COLORS) as Listed["state"][];

export default function Documents() {
  const { campaign, may, path } = useCampaign();
  const address = useAddress();
  const [adding, { open, close }] = useDisclosure();
  const where = address.text("where");
  const filter = {
    state: STATES.find((state) => state === address.text("state")),
    where: where?.includes("=") ? [where] : undefined,
  };
  const pages = usePages<Listed>(["documents", path, filter], (last) =>
    reply(
      client.GET("/api/v1/campaigns/{campaign}/documents", {
        params: { path, query: { ...filter, after: last?.number, limit: PAGE } },
      }),
    ),
  );
  const retry = api.useMutation("post", "/api/v1/campaigns/{campaign}/retries");
  return (
    <Stack gap="sm">
      <Group gap="xs">
        <SearchBox name="where" label="Metadata, as column=value" grow />
        <Filter
          name="state"
          any="Any state"
          options={STATES.map((value) => ({ value, label: words(value) }))}
        />
        {may.manage && campaign.documents.failed > 0 && (
          <Button
            variant="default"
            loading={retry.isPending}
            onClick={() => retry.mutate({ params: { path }, body: {} })}
          >
            Retry the failed
          </Button>
        )}
        {may.manage && campaign.state !== "CLOSED" && (
          <Button variant="default" leftSection={<Plus />} onClick={open}>
            Add documents
          </Button>
        )}
      </Group>
      <PagedList
        label="Documents"
        pages={pages}
        maxHeight="62dvh"
        empty={<Empty icon={Files} title="No such documents" />}
      >
        {(document) => <Row document={document} />}
      </PagedList>
      {adding && <AddDocuments campaign={campaign.id} onClose={close} />}
    </Stack>
  );
}

function Row({ document: { id, excerpt, state, session, holder, error } }: { document: Listed }) {
  return (
    <Group className="row" display="flex" wrap="nowrap" gap="sm">
      <Box flex={1} miw={0}>
        <Text size="sm" fw={550} truncate>
          {session ? (
            <Anchor component={Link} to={`/audit/${session}`} inherit c="inherit">
              <bdi>{id}</bdi>
            </Anchor>
          ) : (
            <bdi>{id}</bdi>
          )}
        </Text>
        {error ? (
          <Text size="xs" c="var(--bad)">
            {error}
          </Text>
        ) : (
          <Text size="xs" c="dimmed" truncate dir="auto">
            {excerpt}
          </Text>
        )}
      </Box>
      {holder && state === "OPEN" && (
        <Text size="xs" c="dimmed" flex="none">
          with <bdi>{holder}</bdi>
        </Text>
      )}
      <Badge color={COLORS[state]}>{words(state)}</Badge>
    </Group>
  );
}
