import { Button, Group, Paper, Stack, Text, TextInput } from "@mantine/core";
import { count, number } from "@/lib/format";
import { optional, submitting } from "@/lib/form";
import { FileDrop } from "@/ui/FileDrop";
import { Refusal } from "@/ui/Refusal";
import type { Importing } from "./useImport";

/** Takes a file, and shows how it would be read before anything is stored. */
export function ImportPicker({ importing: { preview } }: { importing: Importing }) {
  const { data, variables: chosen } = preview;
  return (
    <Stack gap="sm">
      <FileDrop
        title={chosen?.file.name ?? "Drop a file of documents, or choose one"}
        about="JSON Lines, JSON, CSV, TSV, XLSX, PDF, DOCX, text, or an export of Label Studio or doccano"
        loading={preview.isPending}
        onFile={(file) => preview.mutate({ file })}
      />
      <Refusal error={preview.error} />
      {chosen && (
        <form
          onSubmit={submitting((field) =>
            preview.mutate({
              file: chosen.file,
              textColumn: optional(field("text")),
              idColumn: optional(field("id")),
            }),
          )}
        >
          <Group align="flex-end" gap="xs" key={chosen.file.name}>
            <TextInput
              flex="1 1 8rem"
              name="text"
              label="Text column"
              placeholder="Found by itself"
              defaultValue={chosen.textColumn}
            />
            <TextInput
              flex="1 1 8rem"
              name="id"
              label="Id column"
              placeholder="Found by itself"
              defaultValue={chosen.idColumn}
            />
            <Button type="submit" variant="default">
              Read again
            </Button>
          </Group>
        </form>
      )}
      {data && (
        <Paper component="section" aria-label="Preview" style={{ overflow: "clip" }}>
          <Text className="row" size="sm" fw={550} bg="var(--ground)">
            {count(data.documents, "document")}, and every row can be read
          </Text>
          {data.first.map(({ id, excerpt, characters, metadata }, index) => (
            <div key={index} className="row">
              <Text size="xs" c="dimmed" truncate>
                <bdi>{id}</bdi> · {number(characters)} characters
                {Object.entries(metadata).map(([column, value]) => (
                  <span key={column}>
                    {" "}
                    ·{" "}
                    <bdi>
                      {column}: {value}
                    </bdi>
                  </span>
                ))}
              </Text>
              <Text size="sm" lineClamp={2} dir="auto">
                {excerpt}
              </Text>
            </div>
          ))}
        </Paper>
      )}
    </Stack>
  );
}
