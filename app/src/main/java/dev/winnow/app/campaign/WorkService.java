package dev.winnow.app.campaign;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.winnow.app.Services;
import dev.winnow.app.session.SessionService;
import dev.winnow.core.BadInputException;
import dev.winnow.core.session.Label;
import dev.winnow.core.text.Document;
import dev.winnow.store.Database;
import dev.winnow.store.campaign.Dispatcher;
import dev.winnow.store.campaign.Offer;
import dev.winnow.store.campaign.Opinions;
import dev.winnow.store.record.Sources;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * What a campaign's labelers ask for and give back. Their labels go through {@link SessionService}.
 * Thread-safe.
 */
public final class WorkService {
  private static final Duration BETWEEN_REFILLS = Duration.ofSeconds(1);

  private static final Duration GATHERING = Duration.ofMillis(200);

  /**
   * For each campaign, the line of those who wait. Only the first asks, so a ready document wakes
   * one.
   */
  private final Map<UUID, Semaphore> lines = new ConcurrentHashMap<>();

  private final Set<UUID> gathering = ConcurrentHashMap.newKeySet();
  private final Map<UUID, Object> senders = new ConcurrentHashMap<>();
  private final Database database;
  private final CampaignService campaigns;
  private final SessionService sessions;

  public WorkService(Services services, SessionService sessions) {
    this.database = services.database();
    this.campaigns = new CampaignService(services);
    this.sessions = sessions;
  }

  /**
   * The person's next work. Asking again gives the same until they have finished or released it.
   *
   * @param passed offers the documents that they passed on, too
   * @param patience how long to wait for a document that is being made ready
   */
  public Offer next(String user, UUID campaign, boolean passed, Duration patience) {
    Supplier<Offer> ask =
        () -> Dispatcher.next(database, campaigns.campaigns().get(campaign), user, passed);
    long deadline = System.nanoTime() + patience.toNanos();
    Offer offer = ask.get();
    Semaphore line = lines.computeIfAbsent(campaign, _ -> new Semaphore(1, true));
    while (offer == Offer.None.PREPARING
        && deadline - System.nanoTime() > 0
        && Uninterruptibles.tryAcquireUninterruptibly(
            line, Duration.ofNanos(deadline - System.nanoTime()))) {
      try {
        refillSoon(campaign);
        offer =
            database
                .changes()
                .await(campaign, BETWEEN_REFILLS, ask, again -> again != Offer.None.PREPARING);
      } finally {
        line.release();
      }
    }
    if (offer instanceof Offer.Held held) {
      sessions.resumeIfDue(held.session());
    }
    // Besides filling the pool, this starts a round of training that is due.
    if (!(offer instanceof Offer.Check)) {
      refillSoon(campaign);
    }
    return offer;
  }

  /** The person's lease on the document that they finished last, with which they can reopen it. */
  public Optional<SessionService.Lease> lastFinished(String user, UUID campaign) {
    return Dispatcher.lastFinished(database, campaign, user)
        .map(held -> new SessionService.Lease(held.session(), held.lease(), user));
  }

  /** Returns false if the check has gone to somebody else, or has another answer. */
  public boolean answer(String user, UUID campaign, UUID check, Label label) {
    if (label == Label.REPEATED) {
      throw new BadInputException("A label must be GOOD, BAD or SKIPPED.");
    }
    return new Opinions(database).give(user, campaign, check, label);
  }

  public Document document(Offer.Check check) {
    return new Sources(database).document(check.source());
  }

  /**
   * Gathers many requests into one, and sends one at a time, so that a busy Temporal gets fewer.
   * The next request repeats one that is lost.
   */
  private void refillSoon(UUID campaign) {
    if (gathering.add(campaign)) {
      var _ =
          CompletableFuture.runAsync(
              () -> refill(campaign),
              CompletableFuture.delayedExecutor(
                  GATHERING.toMillis(), TimeUnit.MILLISECONDS, Thread::startVirtualThread));
    }
  }

  private void refill(UUID campaign) {
    synchronized (senders.computeIfAbsent(campaign, _ -> new Object())) {
      gathering.remove(campaign);
      campaigns.refill(campaign);
    }
  }
}
