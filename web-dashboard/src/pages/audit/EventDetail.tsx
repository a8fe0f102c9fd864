import { Badge } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { SearchX } from "lucide-react";
import { moment, words } from "@/lib/format";
import { Empty } from "@/ui/Empty";
import { Loaded } from "@/ui/Loaded";
import { Section } from "@/ui/Section";
import classes from "./Audit.module.css";
import { fieldsOf, readEvents, type TimelineEvent, type Trail } from "./events";
import { PromptView } from "./PromptView";
import { StepDetail } from "./StepDetail";

interface Props {
  stream: string;
  sequence: number;
  /** The event, if the timeline has been read that far. */
  known: TimelineEvent | undefined;
  trail: Trail | undefined;
}

export function EventDetail({ stream, sequence, known, trail }: Props) {
  const fetched = useQuery({
    queryKey: ["event", stream, sequence],
    queryFn: () => readEvents(stream, sequence - 1, 1),
    enabled: !known,
  });
  return (
    <Loaded query={known ? { ...fetched, data: [known] } : fetched}>
      {([event]) => {
        if (!event) return <Empty icon={SearchX} title={`There is no event ${sequence}`} />;
        const step = trail && stepOf(event, trail);
        return step ? (
          <StepDetail stream={stream} step={step} undone={trail.undone.includes(step)} />
        ) : (
          <AnyEvent stream={stream} event={event} />
        );
      }}
    </Loaded>
  );
}

/** The step that an event made or labeled. One that was labeled again has an entry for each label. */
function stepOf(event: TimelineEvent, trail: Trail) {
  return [...trail.steps, ...trail.undone].find(({ step, at }) =>
    event.type === "labeled" ? step === event.parent && at === event.at : step === event.sequence,
  );
}

function AnyEvent({ stream, event }: { stream: string; event: TimelineEvent }) {
  return (
    <>
      <Section
        title={words(event.type)}
        about={
          <>
            Event {event.sequence}, by <bdi>{event.actor}</bdi>, {moment(event.at)}
          </>
        }
        actions={event.erased && <Badge>Its text is erased</Badge>}
        flush
      >
        <pre tabIndex={0} role="group" aria-label="What it holds" className={classes.prompt}>
          <span>{JSON.stringify(fieldsOf(event), null, 2)}</span>
        </pre>
      </Section>
      {event.hasPrompt && !event.erased && <PromptView stream={stream} sequence={event.sequence} />}
    </>
  );
}
