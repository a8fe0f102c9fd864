import { Alert, Button, Group } from "@mantine/core";
import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { ItemDialog, type Wording } from "@/ui/ItemDialog";
import { CommentDialog } from "./CommentDialog";
import { Desk } from "./Desk";
import { History } from "./History";
import { ItemCard } from "./ItemCard";
import { Slow } from "./Slow";
import { Tools } from "./Tools";
import type { Held, SessionState, Setting, Step, Verdict } from "./types";
import { isDue, lastLabeled, useHeldSession } from "./useHeldSession";
import { useSelectedWords } from "./useSelectedWords";
import { Verdicts } from "./Verdicts";

interface Props {
  setting: Setting;
  held: Held;
  /** Shown once an item has been due for a while. */
  notice: ReactNode;
  /** Takes the place of the item when the session has ended. */
  ending?: (state: SessionState) => ReactNode;
  onEnd?: (state: SessionState) => void;
  /** What an undo does before the first label. */
  onBack?: false | (() => void);
  onPass?: () => void;
  onLost: () => void;
}

type Form =
  { action: "GOOD" | "ADD"; step?: number; initial: Wording; error?: unknown } | "comment";

/** Labels the items of one session, under one lease. */
export function SessionDesk({
  setting,
  held,
  notice,
  ending,
  onEnd,
  onBack = false,
  onPass,
  onLost,
}: Props) {
  const { task } = setting;
  const { state, sending, act, lost } = useHeldSession(held);
  const { pending, history, stop } = state;
  const [form, setForm] = useState<Form>();
  const [comments, setComments] = useState(held.comments);
  const selected = useSelectedWords();
  const close = () => setForm(undefined);

  const ended = useEffectEvent(() => onEnd?.(state));
  useEffect(() => {
    if (stop) ended();
  }, [stop]);

  const judge =
    pending &&
    !lost &&
    ((action: Verdict, reason?: string) =>
      act({ action, step: pending.step, reason }, pending.item));
  const undo = ({ step, item }: Step) => act({ action: "UNDO", step }, item);
  const save = (given: Exclude<Form, "comment">, edit: Wording) =>
    act({ action: given.action, step: given.step, edit }, edit.item, {
      onSaved: close,
      onRefusal: (error) => setForm({ ...given, error }),
    });
  const add = () => {
    const adding = { action: "ADD", initial: { item: selected } } as const;
    getSelection()?.removeAllRanges();
    if (selected && !task.content) save(adding, adding.initial);
    else setForm(adding);
  };
  const last = lastLabeled(state);
  const tools = [
    {
      title: "Edit",
      key: "e",
      run: !!pending && (() => setForm({ action: "GOOD", step: pending.step, initial: pending })),
    },
    { title: selected ? "Add selection" : "Add", key: "a", run: add },
    { title: "Undo", key: "u", run: last ? () => undo(last) : onBack },
    { title: "Comment", key: "c", run: () => setForm("comment") },
    ...(onPass ? [{ title: "Pass", key: "p", run: onPass }] : []),
  ];
  const accepted = history.flatMap(({ label, span }) => (label === "GOOD" && span ? [span] : []));

  return (
    <Desk
      setting={setting}
      name={held.name}
      document={{ text: held.text, current: pending?.span, accepted }}
      saving={!!sending}
      labeled={history.filter(({ origin }) => origin !== "ADDED").length}
      aside={<History steps={history} comments={comments} onUndo={undo} />}
    >
      {lost ? (
        <Alert color="yellow" title="You no longer hold this document">
          <Group justify="space-between">
            It was opened in another window, or went to somebody else. Your earlier labels are kept.
            <Button onClick={onLost}>Go on here</Button>
          </Group>
        </Alert>
      ) : (
        <>
          {(isDue(state) || sending) && <Slow>{notice}</Slow>}
          {stop && ending ? (
            ending(state)
          ) : (
            <>
              <ItemCard noun={task.noun} shown={pending} sending={sending} />
              <Verdicts reasons={task.reasons} onVerdict={!form && (judge ?? false)} />
            </>
          )}
          <Tools tools={form ? tools.map((tool) => ({ ...tool, run: false })) : tools} />
        </>
      )}
      {form === "comment" && (
        <CommentDialog
          held={held}
          step={pending?.step}
          onSaved={(comment) => setComments([...comments, comment])}
          onClose={close}
        />
      )}
      {typeof form === "object" && (
        <ItemDialog
          task={task}
          initial={form.initial}
          title={form.action === "ADD" ? "Add what the model missed" : "Edit, and accept"}
          action={form.action === "ADD" ? "Add" : "Accept"}
          busy={!!sending}
          error={form.error}
          onSave={(edit) => save(form, edit)}
          onClose={close}
        />
      )}
    </Desk>
  );
}
