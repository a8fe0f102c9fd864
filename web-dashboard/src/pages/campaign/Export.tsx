import { Button, Menu, Text } from "@mantine/core";
import { Download } from "lucide-react";

const FORMATS = [
  ["JSONL", "JSON Lines", "An item a line, with its span and id"],
  ["CSV", "CSV", "For a spreadsheet"],
  ["HUGGINGFACE", "Hugging Face dataset", "A folder with its card, zipped"],
  ["SQUAD", "SQuAD", "Answers with their questions"],
  ["PREFERENCES", "Preference pairs", "An accepted and a rejected item"],
  ["GIFT", "Moodle GIFT", "A question bank"],
] as const;

export function Export({ campaign }: { campaign: string }) {
  return (
    <Menu position="bottom-end" shadow="md">
      <Menu.Target>
        <Button variant="default" leftSection={<Download />}>
          Export
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {FORMATS.map(([format, title, about]) => (
          <Menu.Item
            key={format}
            component="a"
            download
            href={`/api/v1/campaigns/${campaign}/export?format=${format}`}
          >
            {title}
            <Text size="xs" c="dimmed">
              {about}
            </Text>
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
