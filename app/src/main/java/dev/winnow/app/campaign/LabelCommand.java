package dev.winnow.app.campaign;

import com.google.common.base.Suppliers;
import dev.winnow.app.cli.Cli;
import dev.winnow.app.session.HandLabeling;
import dev.winnow.app.session.HandLabeling.Leaving;
import dev.winnow.app.session.Keyboard;
import dev.winnow.app.session.SessionPrinter;
import dev.winnow.app.session.SessionService;
import dev.winnow.core.BadInputException;
import dev.winnow.core.session.Label;
import dev.winnow.core.text.Document;
import dev.winnow.store.campaign.Campaign;
import dev.winnow.store.campaign.Campaigns;
import dev.winnow.store.campaign.Offer;
import dev.winnow.store.record.Events;
import dev.winnow.store.record.Feed;
import io.temporal.client.WorkflowFailedException;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code winnow campaign label}. */
@Command(
    name = "label",
    description = "Labels in the terminal, one key an item, until you quit or nothing is left.")
final class LabelCommand extends OnCampaign {
  private static final Duration PATIENCE = Duration.ofSeconds(3);

  @Option(names = "--passed", description = "Offers the documents that you passed on, too.")
  private boolean passed;

  @Option(
      names = "--undo",
      description = "First takes back the last label of the document that you finished last.")
  private boolean undo;

  private final PrintWriter screen;
  private final Supplier<SessionService> sessions;
  private final Supplier<WorkService> work;

  LabelCommand(Cli cli) {
    super(cli);
    screen = cli.err();
    sessions = Suppliers.memoize(() -> new SessionService(cli.services()));
    work = Suppliers.memoize(() -> new WorkService(cli.services(), sessions.get()));
  }

  @Override
  void run(Campaign campaign) throws IOException {
    if (campaign.documents() == 0) {
      throw new BadInputException(
          "The campaign has no documents. Add some with `winnow campaign import`.");
    }
    int guidelines = 0;
    try (Keyboard keyboard = Keyboard.of(cli);
        Feed feed = new Events(database()).feed()) {
      if (undo) {
        reopenLast(campaign.id());
      }
      boolean more = true;
      while (more) {
        guidelines = showNewGuidelines(campaign.id(), guidelines);
        more =
            switch (work.get().next(user(), campaign.id(), passed, PATIENCE)) {
              case Offer.Held held -> label(campaign.id(), held, keyboard, feed);
              case Offer.Check check -> check(campaign.id(), check, keyboard);
              case Offer.None nothing -> explain(nothing);
            };
      }
    }
  }

  /** False when the person quits. */
  private boolean label(UUID campaign, Offer.Held held, Keyboard keyboard, Feed feed)
      throws IOException {
    SessionService service = sessions.get();
    var lease = new SessionService.Lease(held.session(), held.lease(), user());
    var labeling =
        new HandLabeling(
            service, lease, service.start(service.get(held.session())), keyboard, screen);
    try {
      if (labeling.label(feed).session().stop() != null) {
        return true;
      }
    } catch (WorkflowFailedException _) {
      screen.println(
          "The model failed on this document. `winnow campaign documents --state failed` says why.");
      return true;
    }
    Leaving leaving = labeling.leaving();
    if (leaving != Leaving.BACK || reopenLast(campaign)) {
      service.release(lease, leaving == Leaving.PASS);
    }
    // Otherwise the document that they just passed on would come straight back.
    passed &= leaving != Leaving.PASS;
    return leaving != Leaving.QUIT;
  }

  private boolean reopenLast(UUID campaign) {
    boolean reopened =
        work.get().lastFinished(user(), campaign).map(sessions.get()::undoLast).orElse(false);
    screen.println(reopened ? "(back one document)" : "(nothing to undo)");
    return reopened;
  }

  private boolean check(UUID campaign, Offer.Check check, Keyboard keyboard) throws IOException {
    Document document = work.get().document(check);
    screen.printf(
        "%n%s%n%n%s%n", CampaignText.row(document.id()), CampaignText.lines(document.text()));
    screen.printf(
        "%nOne item to check. Keys: g good, b bad, s skip, q quit%n%s  ",
        SessionPrinter.item(check.item(), check.content()));
    Map<Integer, Label> labels =
        Map.of((int) 'g', Label.GOOD, (int) 'b', Label.BAD, (int) 's', Label.SKIPPED);
    for (int key = keyboard.key();
        key != Keyboard.END && Character.toLowerCase(key) != 'q';
        key = keyboard.key()) {
      Label label = labels.get(Character.toLowerCase(key));
      if (label != null) {
        screen.println(
            work.get().answer(user(), campaign, check.id(), label)
                ? label
                : "(it had gone to somebody else)");
        return true;
      }
    }
    screen.println();
    return false;
  }

  private boolean explain(Offer.None nothing) {
    screen.println(
        switch (nothing) {
          case PREPARING -> "The next document is being made ready.";
          case WITH_OTHERS ->
              "The rest is with others, or you passed it on. Try again later, or with --passed.";
          case NOTHING_LEFT -> "Nothing is left to label.";
          case TARGET_REACHED -> "The campaign has reached its target.";
          case PAUSED -> "The campaign is paused.";
          case CLOSED -> "The campaign is closed.";
        });
    return nothing == Offer.None.PREPARING;
  }

  private int showNewGuidelines(UUID id, int shown) {
    Campaigns campaigns = service().campaigns();
    Campaign campaign = campaigns.get(id);
    if (campaign.guidelines() > shown) {
      campaigns.guidelines(campaign).map(CampaignText::guidelines).ifPresent(screen::println);
    }
    return campaign.guidelines();
  }
}
