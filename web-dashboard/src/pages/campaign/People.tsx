import { decimal, number, percent } from "@/lib/format";
import { DataTable } from "@/ui/DataTable";
import { Loaded } from "@/ui/Loaded";
import { Note } from "@/ui/Note";
import { Section } from "@/ui/Section";
import { Team } from "./Team";
import { useAgreement, useStatistics } from "./useCampaign";

export default function People() {
  const statistics = useStatistics();
  const agreement = useAgreement();
  const goldOf = (name: string) => agreement.data?.gold.find(({ person }) => person === name);
  return (
    <>
      <Team />
      <Section title="Work" flush>
        <Loaded query={statistics}>
          {({ people }) =>
            people.length === 0 ? (
              <Note>Nobody has labeled yet.</Note>
            ) : (
              <DataTable
                label="Labels by person"
                rows={people}
                columns={{
                  Person: ({ key }) => <bdi>{key}</bdi>,
                  Labels: ({ labels }) => number(labels),
                  "Called good": ({ good, labels }) => percent(good, labels),
                  "Added by hand": ({ added }) => number(added),
                  "Right on gold items": ({ key }) => {
                    const gold = goldOf(key);
                    return gold ? `${gold.right} of ${gold.items}` : "–";
                  },
                }}
              />
            )
          }
        </Loaded>
      </Section>
      <Section
        title="Agreement"
        about="Cohen's kappa is 1 when two people always agree, and 0 when they agree as often as by chance."
        flush
      >
        <Loaded query={agreement}>
          {({ pairs }) =>
            pairs.length === 0 ? (
              <Note>No item has been labeled twice. The overlap is under Settings.</Note>
            ) : (
              <DataTable
                label="Pairs of people"
                rows={pairs}
                columns={{
                  People: ({ first, second }) => (
                    <>
                      <bdi>{first}</bdi> and <bdi>{second}</bdi>
                    </>
                  ),
                  "Shared items": ({ items }) => number(items),
                  Agreed: ({ agreed, items }) => percent(agreed, items),
                  Kappa: ({ kappa }) => decimal(kappa),
                }}
              />
            )
          }
        </Loaded>
      </Section>
    </>
  );
}
