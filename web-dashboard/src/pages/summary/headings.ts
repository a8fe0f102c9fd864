/** The parts of minutes. The first needs no heading. */
export const HEADINGS = { SUMMARY: null, DECISION: "Decisions", ACTION: "Action items" };
