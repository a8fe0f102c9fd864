import { Badge } from "@mantine/core";
import { api } from "@/api/client";
import type { Reply } from "@/api/types";
import { DataTable } from "@/ui/DataTable";
import { Loaded } from "@/ui/Loaded";
import { Section } from "@/ui/Section";
import { When } from "@/ui/When";
import { Invitation } from "./Invitation";
import { PersonMenu } from "./PersonMenu";

export default function People() {
  return (
    <Loaded query={api.useQuery("get", "/api/v1/people")}>
      {(people) => (
        <>
          <Invitation />
          <Section title="People" about="Each campaign gives roles of its own." flush>
            <DataTable
              label="All people"
              rows={people}
              rowKey={({ id }) => id}
              columns={{
                Name: ({ name }) => <bdi>{name}</bdi>,
                Rights: ({ admin }) => (admin ? "Admin" : "Member"),
                State: (person) => <State person={person} />,
                Added: ({ createdAt }) => <When at={createdAt} />,
              }}
              actions={(person) => <PersonMenu person={person} />}
            />
          </Section>
        </>
      )}
    </Loaded>
  );
}

function State({ person }: { person: Reply<"listPeople">[number] }) {
  if (!person.active) return <Badge>Deactivated</Badge>;
  return person.joined ? <Badge color="teal">Active</Badge> : <Badge color="yellow">Invited</Badge>;
}
