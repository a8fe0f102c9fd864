import { Button, Menu } from "@mantine/core";
import { Check, Download } from "lucide-react";
import { Copy } from "@/ui/Copy";
import { HEADINGS } from "./headings";
import { useSummary, type Summary } from "./useSummary";

const FORMATS = { MARKDOWN: "Markdown", HTML: "A web page, with the cited turns", JSON: "JSON" };

export function SummaryActions() {
  const { summary, review, locked } = useSummary();
  const { run, version, approved } = summary;
  return (
    <>
      <Copy text={plainText(summary)} />
      <Menu position="bottom-end" shadow="md">
        <Menu.Target>
          <Button variant="default" leftSection={<Download />}>
            Download
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          {Object.entries(FORMATS).map(([format, title]) => (
            <Menu.Item
              key={format}
              component="a"
              download
              href={`/api/v1/summaries/${run}/file?format=${format}&version=${version}`}
            >
              {title}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
      {!approved && (
        <Button
          leftSection={<Check />}
          disabled={locked}
          onClick={() => review({ action: "approve", version })}
        >
          Approve
        </Button>
      )}
    </>
  );
}

function plainText({ summary, sentences }: Summary): string {
  const lists = Object.entries(HEADINGS).map(([name, heading]) => {
    const lines = sentences
      .filter(({ section }) => section === name)
      .map(({ text }) => `- ${text}`);
    return heading && lines.length > 0 ? [heading, ...lines].join("\n") : "";
  });
  return [summary, ...lists].filter(Boolean).join("\n\n");
}
