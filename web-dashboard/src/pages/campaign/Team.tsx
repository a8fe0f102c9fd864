import { Anchor, NativeSelect, TextInput } from "@mantine/core";
import { Link } from "react-router";
import { api } from "@/api/client";
import { inForm } from "@/api/queries";
import { words } from "@/lib/format";
import { useMe } from "@/shell/me";
import { Confirm } from "@/ui/Confirm";
import { DataTable } from "@/ui/DataTable";
import { InlineForm } from "@/ui/InlineForm";
import { Loaded } from "@/ui/Loaded";
import { Note } from "@/ui/Note";
import { Section } from "@/ui/Section";
import { useCampaign, type CampaignPage } from "./useCampaign";

const ROLES = ["ANNOTATOR", "REVIEWER", "AUDITOR", "ADMIN"].map((value) => ({
  value,
  label: words(value),
}));

export function Team() {
  const { may, path } = useCampaign();
  const { admin } = useMe();
  const members = api.useQuery("get", "/api/v1/campaigns/{campaign}/members", { params: { path } });
  const people = api.useQuery("get", "/api/v1/people", {}, { enabled: admin });
  const set = api.useMutation("post", "/api/v1/campaigns/{campaign}/members", inForm);
  const remove = api.useMutation("delete", "/api/v1/campaigns/{campaign}/members/{person}");
  const give = (name: string, role: string, onSuccess?: () => void) =>
    set.mutate(
      { params: { path }, body: { name, role: role as CampaignPage["role"] } },
      { onSuccess },
    );
  return (
    <Section
      title="Team"
      about="Annotators label. Reviewers also rule and export. Auditors only read."
      actions={
        admin && (
          <Anchor component={Link} to="/admin" size="sm">
            Invite somebody new
          </Anchor>
        )
      }
      flush
    >
      {may.manage && (
        <div className="row">
          <InlineForm
            action="Add"
            change={set}
            onSubmit={(field, form) => give(field("name"), field("role"), () => form.reset())}
          >
            <TextInput
              flex="1 1 10rem"
              name="name"
              aria-label="Name"
              placeholder="Name"
              list="people"
              autoComplete="off"
              required
            />
            <datalist id="people">
              {people.data
                ?.filter(({ active }) => active)
                .map(({ id, name }) => (
                  <option key={id} value={name} />
                ))}
            </datalist>
            <NativeSelect name="role" aria-label="Role" data={ROLES} />
          </InlineForm>
        </div>
      )}
      <Loaded query={members}>
        {(all) =>
          all.length === 0 ? (
            <Note>So far only Winnow's admins can work here.</Note>
          ) : (
            <DataTable
              label="Members"
              rows={all}
              rowKey={({ person }) => person}
              columns={{
                Person: ({ name }) => <bdi>{name}</bdi>,
                Role: ({ name, role }) =>
                  may.manage ? (
                    <NativeSelect
                      size="xs"
                      w={120}
                      aria-label={`Role of ${name}`}
                      data={ROLES}
                      value={role}
                      onChange={(event) => give(name, event.target.value)}
                    />
                  ) : (
                    words(role)
                  ),
              }}
              actions={({ name, person }) =>
                may.manage && (
                  <Confirm
                    size="xs"
                    action="Remove"
                    question={`Take ${name} out of the campaign?`}
                    onConfirm={() => remove.mutate({ params: { path: { ...path, person } } })}
                  >
                    Their labels stay.
                  </Confirm>
                )
              }
            />
          )
        }
      </Loaded>
    </Section>
  );
}
