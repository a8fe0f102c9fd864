/** The parts of minutes. The first needs no heading. */
export const HEADINGS = { SUMMARY: null, DECISION: "Decisions", ACTION: "Action items" };

/** A candidate's name within its segment. */
export const letter = (candidate: number) => String.fromCharCode(65 + candidate);

export const SUMMARIES = { title: "Summaries", to: "/summaries" };
