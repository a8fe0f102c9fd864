name: answers
version: 1
instruction: >-
  Iteratively select a span from the following text that would serve as a good answer for
  generating a question.
item: span
noun: answer
adapter: answers
content:
  instruction: Generate a question based on the context and the answer.
  adapter: qgen
labeler: qa
qaAdapter: qans
judge: Does the text give this answer to the question below it?
stop:
  steps: 10
examples:
  - text: >-
      A miller's daughter found a silver key under the old bridge. She hid it in her apron, because
      she feared the king's soldiers. At midnight she unlocked the tower and freed her brother.
    lines:
      - {label: GOOD, item: a silver key, content: "What did the miller's daughter find?"}
      - {label: GOOD, item: under the old bridge, content: "Where did she find the key?"}
      - {label: BAD, item: She hid, content: "What did she?"}
      - {label: GOOD, item: her brother, content: "Whom did she free from the tower?"}
      - {label: GOOD, item: At midnight, content: "When did she unlock the tower?"}
  - text: >-
      Honeybees gather nectar from flowers and store it in wax cells. A worker tells the others
      where food is by a waggle dance. In winter the colony keeps warm by shivering.
    lines:
      - {label: GOOD, item: in wax cells, content: "Where do honeybees store nectar?"}
      - {label: GOOD, item: a waggle dance, content: "How does a worker show where food is?"}
      - {label: GOOD, item: by shivering, content: "How does the colony keep warm in winter?"}
