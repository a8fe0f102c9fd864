import { Button } from "@mantine/core";
import { Check, GitCommitVertical } from "lucide-react";
import { Link } from "react-router";
import { Frame } from "@/ui/Frame";
import { LinkRow } from "@/ui/LinkRow";
import { letter } from "./names";
import { useSummary, type Review } from "./useSummary";

const MARKS = { PINNED: "Pinned", REJECTED: "Rejected", OPEN: "Freed" };

export default function Versions() {
  const { summary, history } = useSummary();
  const address = (version: number) =>
    `/summaries/${summary.run}${version === summary.version ? "" : `?version=${version}`}`;
  const rows = history.map(({ review, by, at }, index) => {
    const version =
      1 +
      history.slice(0, index + 1).filter((earlier) => earlier.review.action !== "approve").length;
    return (
      <LinkRow
        key={index}
        to={address(version)}
        icon={review.action === "approve" ? Check : GitCommitVertical}
        title={describe(review)}
        about={
          <>
            Version {version}, by <bdi>{by}</bdi>
          </>
        }
        at={at}
      />
    );
  });
  return (
    <>
      <Frame>
        {rows.toReversed()}
        <LinkRow
          to={address(1)}
          icon={GitCommitVertical}
          title="Written"
          about={`Version 1, by ${summary.model.id}`}
        />
      </Frame>
      <Button component={Link} to={`/audit/${summary.run}`} variant="default" me="auto">
        See every prompt behind it
      </Button>
    </>
  );
}

function describe(review: Review): string {
  switch (review.action) {
    case "mark":
      return `${MARKS[review.standing]} ${review.candidates.map(letter).join(", ")} in segment ${review.segment + 1}`;
    case "leave-out":
      return `Left out turns ${review.first} to ${review.last}`;
    case "rename":
      return `Renamed ${review.speaker} to ${review.name}`;
    case "edit":
      return `${review.text.trim() ? "Edited" : "Removed"} sentence ${review.sentence + 1}`;
    case "approve":
      return "Approved";
  }
}
