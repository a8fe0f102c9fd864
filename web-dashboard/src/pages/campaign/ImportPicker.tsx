import { Stack, Text, TextInput } from "@mantine/core";
import { optional } from "@/lib/form";
import { count, number } from "@/lib/format";
import { FileDrop } from "@/ui/FileDrop";
import { Frame } from "@/ui/Frame";
import { InlineForm } from "@/ui/InlineForm";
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

      {chosen && (
        <InlineForm
          key={chosen.file.name}
          action="Read again"
          change={preview}
          onSubmit={(field) =>
            preview.mutate({
              file: chosen.file,
              textColumn: optional(field("text")),
              idColumn: optional(field("id")),
            })
          }
        >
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
        </InlineForm>
      )}
      {data && (
        <Frame label="Preview">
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
        </Frame>
      )}
    </Stack>
  );
}
