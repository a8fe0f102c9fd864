/** A candidate's name within its segment. */
export const letter = (candidate: number) => String.fromCharCode(65 + candidate);
