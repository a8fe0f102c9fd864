import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Failure, offline } from "@/api/failure";
import { Outbox } from "./Outbox";

const parcel = { id: "1", person: "ada", title: "Good", request: "the label" };

function shelf() {
  const items = new Map<string, string>();
  return {
    get length() {
      return items.size;
    },
    key: (index: number) => [...items.keys()][index] ?? null,
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => void items.set(key, value),
    removeItem: (key: string) => void items.delete(key),
  };
}

/** A server that fails in these ways, and then accepts. */
function server(...failures: Error[]) {
  const received: string[] = [];
  const send = (request: string) => {
    received.push(request);
    const failure = failures.shift();
    return failure ? Promise.reject(failure) : Promise.resolve("saved");
  };
  return { received, send };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a label is tried until it is saved, and shown as stuck until then", async () => {
  const storage = shelf();
  const outbox = new Outbox(storage, server(offline(), new TypeError("the reply broke off")).send);
  const delivery = outbox.deliver(parcel);
  await vi.advanceTimersByTimeAsync(0);
  expect([outbox.stuck(), storage.length]).toEqual([[parcel], 1]);
  await vi.runAllTimersAsync();
  expect(await delivery).toBe("saved");
  expect([outbox.stuck(), storage.length]).toEqual([[], 0]);
});

test("a label outlasts the page and the login, and only its giver sends it again", async () => {
  const storage = shelf();
  const { received, send } = server(new Failure("NOT_SIGNED_IN", "Sign in."));
  await expect(new Outbox(storage, send).deliver(parcel)).rejects.toThrow("Sign in.");
  const reloaded = new Outbox(storage, send);
  await reloaded.drain("bo", () => expect.unreachable());
  expect(received).toHaveLength(1);
  await Promise.all([1, 2].map(() => reloaded.drain("ada", () => expect.unreachable())));
  expect([received.length, storage.length]).toEqual([2, 0]);
});

test("a refused label is reported once, and not kept", async () => {
  const storage = shelf();
  void new Outbox(storage, () => new Promise(() => undefined)).deliver(parcel);
  const refused: string[] = [];
  await new Outbox(storage, server(new Failure("STALE", "Too late.")).send).drain(
    "ada",
    ({ title }) => refused.push(title),
  );
  expect([refused, storage.length]).toEqual([["Good"], 0]);
});

test("a discarded label is not sent again", async () => {
  const { received, send } = server(offline());
  const outbox = new Outbox(shelf(), send);
  const delivery = expect(outbox.deliver(parcel)).rejects.toThrow("gave up");
  outbox.discard(parcel);
  await vi.runAllTimersAsync();
  await delivery;
  expect([received.length, outbox.stuck()]).toEqual([1, []]);
});
