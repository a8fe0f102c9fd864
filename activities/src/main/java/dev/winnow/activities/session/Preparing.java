package dev.winnow.activities.session;

import dev.winnow.core.BadInputException;
import dev.winnow.core.model.Models;
import dev.winnow.core.session.Decision;
import dev.winnow.core.session.Generator;
import dev.winnow.core.session.Label;
import dev.winnow.core.session.Session;
import dev.winnow.store.Database;
import dev.winnow.store.session.Drafts;
import dev.winnow.store.session.RecordedSession;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Gatherers;
import java.util.stream.Stream;

/** Prepares the next item for both answers while a person reads. */
record Preparing(Database database, Models models, RecordedSession state) {
  void bothAnswers() {
    List<Session> due =
        Stream.of(Label.GOOD, Label.BAD)
            .map(label -> state.session().decided(Decision.byHand(label, null, null)))
            .filter(next -> next.ruleMet().isEmpty())
            .filter(next -> !database.jdbi().withHandle(h -> new Drafts(h, state.id()).has(next)))
            .toList();
    // At once, so that the two share their forward passes.
    due.stream()
        .gather(Gatherers.mapConcurrent(2, next -> Map.entry(next, draft(next))))
        .forEach(done -> done.getValue().ifPresent(draft -> keep(done.getKey(), draft)));
  }

  private Optional<Generator.Draft> draft(Session next) {
    try {
      return Generator.next(next, models).filter(draft -> !draft.generated().repeat());
    } catch (BadInputException _) {
      // It is the session's failure only if this answer comes, and then it is met again.
      return Optional.empty();
    }
  }

  private void keep(Session next, Generator.Draft draft) {
    database.jdbi().useHandle(handle -> new Drafts(handle, state.id()).put(next, draft));
  }
}
