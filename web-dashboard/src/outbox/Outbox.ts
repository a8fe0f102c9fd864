import { Failure, hasCode, isPassing } from "@/api/failure";

/** Something that a person did, and the request that records it. The request is safe to repeat. */
export interface Parcel<Request> {
  id: string;
  person: string;
  /** Such as `Good for “wind power”`. */
  title: string;
  request: Request;
}

type Shelf = Pick<Storage, "length" | "key" | "getItem" | "setItem" | "removeItem">;

const PREFIX = "winnow-unsaved:";
const LONGEST_PAUSE = 2000;

/** Keeps each label in the browser's storage until the server has answered for it. */
export class Outbox<Request, Answer> {
  private readonly underWay = new Map<string, Promise<unknown>>();
  private readonly discarded = new Set<string>();
  private readonly listeners = new Set<() => void>();
  private failing: Parcel<Request>[] = [];

  constructor(
    private readonly shelf: Shelf,
    private readonly send: (request: Request) => Promise<Answer>,
  ) {}

  /** Tries until the server accepts or refuses it. Without a login it is kept for the next one. */
  deliver(parcel: Parcel<Request>): Promise<Answer> {
    this.shelf.setItem(PREFIX + parcel.id, JSON.stringify(parcel));
    const delivery = this.insist(parcel).finally(() => {
      this.underWay.delete(parcel.id);
      this.setFailing(parcel, false);
    });
    this.underWay.set(parcel.id, delivery);
    return delivery;
  }

  /** Sends what this person's earlier pages left, and waits until nothing is under way. */
  async drain(person: string, onRefusal: (parcel: Parcel<Request>, error: unknown) => void) {
    for (const parcel of this.stored()) {
      if (parcel.person === person && !this.underWay.has(parcel.id)) {
        this.deliver(parcel).catch((error: unknown) => onRefusal(parcel, error));
      }
    }
    await Promise.allSettled(this.underWay.values());
  }

  discard(parcel: Parcel<Request>) {
    this.discarded.add(parcel.id);
    this.shelf.removeItem(PREFIX + parcel.id);
    this.setFailing(parcel, false);
  }

  /** Those that have been tried in vain. */
  readonly stuck = () => this.failing;

  readonly subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  private async insist(parcel: Parcel<Request>): Promise<Answer> {
    for (
      let pause = 250;
      !this.discarded.has(parcel.id);
      pause = Math.min(2 * pause, LONGEST_PAUSE)
    ) {
      try {
        const answer = await this.send(parcel.request);
        this.shelf.removeItem(PREFIX + parcel.id);
        return answer;
      } catch (error) {
        if (error instanceof Failure && !isPassing(error)) {
          if (!hasCode(error, "NOT_SIGNED_IN")) this.shelf.removeItem(PREFIX + parcel.id);
          throw error;
        }
        this.setFailing(parcel, !this.discarded.has(parcel.id));
        await new Promise((resume) => setTimeout(resume, pause));
      }
    }
    throw new Failure("STALE", "You gave up on it.");
  }

  private stored(): Parcel<Request>[] {
    return Array.from({ length: this.shelf.length }, (_, index) => this.shelf.key(index) ?? "")
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => JSON.parse(this.shelf.getItem(key) ?? "{}") as Parcel<Request>);
  }

  private setFailing(parcel: Parcel<Request>, failing: boolean) {
    if (failing === this.failing.includes(parcel)) return;
    this.failing = failing
      ? [...this.failing, parcel]
      : this.failing.filter((other) => other !== parcel);
    this.listeners.forEach((listener) => listener());
  }
}
