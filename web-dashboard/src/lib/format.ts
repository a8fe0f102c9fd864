const numbers = new Intl.NumberFormat("en");
const moments = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });
const days = new Intl.DateTimeFormat(undefined, {
  month: "short",
  day: "numeric",
  timeZone: "UTC",
});
const distances = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
const UNITS = [
  ["year", 31_536_000],
  ["month", 2_592_000],
  ["day", 86_400],
  ["hour", 3_600],
  ["minute", 60],
] as const;
const NONE = "–";

export const number = (value: number) => numbers.format(value);

export const count = (value: number, noun: string, plural = `${noun}s`) =>
  `${number(value)} ${value === 1 ? noun : plural}`;

export const percent = (part: number, whole = 1) =>
  whole > 0 ? `${Math.round((100 * part) / whole)}%` : NONE;

export const decimal = (value: number | null | undefined, digits = 2) =>
  typeof value === "number" ? value.toFixed(digits) : NONE;

export const moment = (instant: string) => moments.format(new Date(instant));

export const day = (date: string) => days.format(new Date(date));

export const shortId = (id: string) => id.slice(0, 8);

/** A model's id without its maker. */
export const modelName = (id: string) => id.split("/").at(-1) ?? id;

/** `BAD_RUN`, `badRun` and `bad-run` become `Bad run`. */
export function words(name: string): string {
  const spaced = name.replace(/[_.-]|(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase();
  return spaced.charAt(0).toUpperCase() + spaced.slice(1);
}

export function ago(instant: string, now = Date.now()): string {
  const seconds = (Date.parse(instant) - now) / 1000;
  const unit = UNITS.find(([, length]) => Math.abs(seconds) >= length);
  return unit ? distances.format(Math.round(seconds / unit[1]), unit[0]) : "just now";
}

/** A place in a recording, such as `1:02:03` or `2:03`. */
export function clock(seconds: number): string {
  const hours = Math.floor(seconds / 3600);
  const rest = new Date(seconds * 1000).toISOString().slice(14, 19);
  return hours > 0 ? `${hours}:${rest}` : rest.replace(/^0/, "");
}

/** A length of time in its largest unit, such as `40 ms`, `1.2 s` or `3 h`. */
export function duration(milliseconds: number): string {
  const seconds = milliseconds / 1000;
  if (seconds < 1) return `${Math.round(milliseconds)} ms`;
  if (seconds < 60) return `${seconds.toFixed(1)} s`;
  if (seconds < 3600) return `${Math.round(seconds / 60)} min`;
  return seconds < 86_400 ? `${Math.round(seconds / 3600)} h` : `${Math.round(seconds / 86_400)} d`;
}

export const pValue = (p: number) => (p < 0.001 ? "< 0.001" : p.toFixed(3));
