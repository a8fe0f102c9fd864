import { Title } from "@mantine/core";
import { useState } from "react";
import { count } from "@/lib/format";
import { useAddress } from "@/lib/useAddress";
import { useKeys } from "@/lib/useKeys";
import { Note } from "@/ui/Note";
import { Section } from "@/ui/Section";
import { FailedSentences } from "./FailedSentences";
import { HEADINGS } from "./names";
import { SentenceRow } from "./SentenceRow";
import classes from "./Summary.module.css";
import { Transcript } from "./Transcript";
import { useSummary } from "./useSummary";

/** The summary beside its transcript. */
export default function Reading() {
  const { sentences, failed } = useSummary().summary;
  const address = useAddress();
  const chosen = address.number("sentence");
  const shown = sentences[chosen ?? -1];
  const [turn, setTurn] = useState<number>();
  const choose = (sentence: number, at?: number) => {
    if (!sentences[sentence]) return;
    setTurn(at);
    address.set({ sentence });
  };
  useKeys({ j: () => choose((chosen ?? -1) + 1), k: () => choose((chosen ?? 1) - 1) });
  const words = sentences.flatMap(({ text }) => text.split(/\s+/)).length;

  return (
    <div className={classes.reading}>
      <Section
        title="Summary"
        about={`${count(words, "word")}. Choose a sentence to see the turns behind it.`}
        flush
      >
        <div className={classes.sentences}>
          {sentences.length === 0 && <Note>Nothing that the transcript supports was found.</Note>}
          {sentences.map((sentence, index) => (
            <div key={`${index} ${sentence.text}`}>
              {HEADINGS[sentence.section] && sentence.section !== sentences[index - 1]?.section && (
                <Title order={3} px="md" pt="md" pb={4}>
                  {HEADINGS[sentence.section]}
                </Title>
              )}
              <SentenceRow
                sentence={sentence}
                index={index}
                chosen={index === chosen}
                onChoose={(at) => choose(index, at)}
              />
            </div>
          ))}
          <FailedSentences failed={failed} />
        </div>
      </Section>
      <Transcript sentence={shown} reveal={turn ?? shown?.turns[0]} />
    </div>
  );
}
