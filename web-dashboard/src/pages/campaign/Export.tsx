import { DownloadMenu } from "@/ui/DownloadMenu";
import type { Campaign } from "./useCampaign";

const FORMATS = [
  { format: "JSONL", title: "JSON Lines", about: "An item a line, with its span and id" },
  { format: "CSV", title: "CSV", about: "For a spreadsheet" },
  { format: "HUGGINGFACE", title: "Hugging Face dataset", about: "A folder with its card, zipped" },
  { format: "PREFERENCES", title: "Preference pairs", about: "An accepted and a rejected item" },
];
const SQUAD = { format: "SQUAD", title: "SQuAD", about: "Answers with their questions" };
const GIFT = { format: "GIFT", title: "Moodle GIFT", about: "A question bank" };

/** The formats that suit the task. The browser would show a refusal only as a failed download. */
export function Export({ campaign: { id, task } }: { campaign: Campaign }) {
  const withContent = task.item === "SPAN" ? [SQUAD, GIFT] : [GIFT];
  return (
    <DownloadMenu
      action="Export"
      formats={task.content ? [...FORMATS, ...withContent] : FORMATS}
      href={(format) => `/api/v1/campaigns/${id}/export?format=${format}`}
    />
  );
}
