import { Button } from "@mantine/core";
import { Check } from "lucide-react";
import { Copy } from "@/ui/Copy";
import { DownloadMenu } from "@/ui/DownloadMenu";
import { HEADINGS } from "./names";
import { useSummary, type Summary } from "./useSummary";

const FORMATS = [
  { format: "MARKDOWN", title: "Markdown", about: "Each sentence with its turns and times" },
  { format: "HTML", title: "Web page", about: "Each sentence opens to the turns that it cites" },
  { format: "JSON", title: "JSON", about: "With the candidates and their rewards" },
];

export function SummaryActions() {
  const { summary, review, locked } = useSummary();
  const { run, version, approved } = summary;
  return (
    <>
      <Copy text={plainText(summary)} />
      <DownloadMenu
        action="Download"
        formats={FORMATS}
        href={(format) => `/api/v1/summaries/${run}/file?format=${format}&version=${version}`}
      />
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
