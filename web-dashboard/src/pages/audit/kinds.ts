import {
  FileText,
  FlaskConical,
  ScrollText,
  Tags,
  TrendingDown,
  Users,
  type LucideIcon,
} from "lucide-react";
import { words } from "@/lib/format";

const ICONS: Record<string, LucideIcon> = {
  session: Tags,
  summary: FileText,
  campaign: Users,
  training: TrendingDown,
  evaluation: FlaskConical,
};

export const KINDS = [...Object.keys(ICONS), "administration"].map((value) => ({
  value,
  label: words(value),
}));

/** Where the work that a stream records is done. */
export const PAGES: Partial<Record<string, string>> = {
  summary: "/summaries",
  campaign: "/campaigns",
  training: "/models/trainings",
  evaluation: "/models/evaluations",
};

export const iconOf = (kind: string) => ICONS[kind] ?? ScrollText;
