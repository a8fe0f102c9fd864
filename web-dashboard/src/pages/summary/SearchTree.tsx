import { Box, Text } from "@mantine/core";
import { stratify, tree } from "d3-hierarchy";
import { GitFork } from "lucide-react";
import { count, decimal } from "@/lib/format";
import { Empty } from "@/ui/Empty";
import { Section } from "@/ui/Section";
import { letter } from "./names";
import classes from "./Summary.module.css";
import { useSummary, type Summary, type TreeNode } from "./useSummary";

const ROW = 30;
const COLUMN = 210;
const MARGIN = 40;

export default function SearchTree() {
  const { summary, tree: nodes } = useSummary();
  const path = summary.segments.map(({ chosen }) => chosen);
  return (
    <Section
      title="Search tree"
      about="A node is a choice of candidate, with its visits and mean reward. The chosen path is drawn thick."
      flush
    >
      <Text className="row" size="sm">
        Chosen path: <b>{path.map(letter).join(" → ")}</b>, with a reward of{" "}
        <b>{decimal(summary.reward, 3)}</b>
      </Text>
      {nodes.length > 1 ? (
        <Box
          tabIndex={0}
          role="group"
          aria-label="Nodes"
          mah="max(20rem, 100dvh - 290px)"
          style={{ overflow: "auto" }}
        >
          <Drawing nodes={nodes} segments={summary.segments} />
        </Box>
      ) : (
        <Empty icon={GitFork} title="There was no tree to search">
          This run's method has none, or each segment had one candidate to take.
        </Empty>
      )}
    </Section>
  );
}

/** Scrolls the drawing, and not the page, until the chosen path is in the middle. */
function centerOnPath(drawing: SVGSVGElement | null) {
  const node = drawing?.querySelector("[data-first-choice=true]")?.getBoundingClientRect();
  const frame = drawing?.parentElement;
  if (node && frame)
    frame.scrollTop += node.top - frame.getBoundingClientRect().top - frame.clientHeight / 2;
}

function Drawing({ nodes, segments }: { nodes: TreeNode[]; segments: Summary["segments"] }) {
  const root = stratify<TreeNode>()
    .id(({ prefix }) => `/${prefix.join()}`)
    .parentId(({ prefix }) => (prefix.length > 0 ? `/${prefix.slice(0, -1).join()}` : null))(nodes)
    .sort((a, b) => (a.data.prefix.at(-1) ?? 0) - (b.data.prefix.at(-1) ?? 0));
  // D3 grows a tree downwards, so its x is the row and its y the column.
  const placed = tree<TreeNode>()
    .nodeSize([ROW, COLUMN])
    .separation(() => 1)(root)
    .descendants();
  const rows = placed.map(({ x }) => x);
  const top = Math.min(...rows) - MARGIN - 16;
  const [width, height] = [(root.height + 1) * COLUMN, Math.max(...rows) - top + MARGIN];
  const look = ({ prefix }: TreeNode) =>
    prefix.every((choice, depth) => choice === segments[depth]?.chosen)
      ? classes.chosen
      : undefined;
  const chosenLast = placed.toSorted((a, b) => Number(!!look(a.data)) - Number(!!look(b.data)));
  return (
    <svg
      ref={centerOnPath}
      className={classes.tree}
      width={width}
      height={height}
      viewBox={`${-MARGIN} ${top} ${width} ${height}`}
    >
      {Array.from({ length: root.height }, (_, depth) => (
        <text key={depth} x={(depth + 1) * COLUMN - 12} y={top + 22}>
          Segment {depth + 1}
        </text>
      ))}
      {chosenLast.map(
        ({ id, x, y, parent, data }) =>
          parent && (
            <g key={id} className={look(data)}>
              <path
                d={`M${y - 90},${parent.x} C${y - 45},${parent.x} ${y - 55},${x} ${y - 12},${x}`}
              />
            </g>
          ),
      )}
      {placed.map(({ id, x, y, data }) => {
        const choice = data.prefix.at(-1);
        return (
          <g
            key={id}
            className={look(data)}
            transform={`translate(${y},${x})`}
            data-first-choice={data.prefix.length === 1 && !!look(data)}
          >
            {choice !== undefined && (
              <title>{segments[data.prefix.length - 1]?.candidates[choice]}</title>
            )}
            <circle r={choice === undefined ? 6 : 12} />
            {choice !== undefined && <text textAnchor="middle">{letter(choice)}</text>}
            <text x={17} className={classes.figures}>
              {count(data.visits, "visit")} · {decimal(data.meanReward)}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
