name: keywords
version: 1
instruction: Iteratively select keywords for the following text.
item: free
noun: keyword
adapter: keywords
labeler: judge
judge: Does this keyword name one of the main topics of the text?
stop:
  steps: 10
examples:
  - text: >-
      Coral reefs under heat stress. Marine heat waves cause coral bleaching, in which corals lose
      the symbiotic algae that feed them. We use satellite imagery to follow reef recovery over ten
      years, and find that overfishing slows it.
    lines:
      - {label: GOOD, item: coral reefs}
      - {label: GOOD, item: coral bleaching}
      - {label: BAD, item: ten years}
      - {label: GOOD, item: marine heat waves}
      - {label: GOOD, item: satellite imagery}
      - {label: GOOD, item: symbiotic algae}
      - {label: GOOD, item: overfishing}
  - text: >-
      When a central bank raises interest rates to fight inflation, mortgages become dearer and the
      housing market cools. This article explains how monetary policy reaches households, and why
      unemployment often rises later.
    lines:
      - {label: GOOD, item: monetary policy}
      - {label: BAD, item: this article}
      - {label: GOOD, item: interest rates}
      - {label: GOOD, item: inflation}
      - {label: GOOD, item: central bank}
      - {label: GOOD, item: housing market}
      - {label: GOOD, item: unemployment}
