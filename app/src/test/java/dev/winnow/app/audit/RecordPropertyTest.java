package dev.winnow.app.audit;

import static dev.winnow.app.audit.Ledger.SUGGESTED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.app.audit.Ledger.Suggested;
import dev.winnow.core.model.Prompt;
import dev.winnow.store.audit.Bundle;
import dev.winnow.store.record.Event;
import dev.winnow.store.record.NewEvent;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterContainer;

class RecordPropertyTest {
  private static final Ledger ledger = new Ledger();

  enum Move {
    NEXT,
    ASIDE,
    UNDO
  }

  record Step(Move move, String item, Prompt prompt) {}

  @AfterContainer
  static void close() {
    ledger.close();
  }

  @Provide
  Arbitrary<List<Step>> histories() {
    Arbitrary<String> text =
        Arbitraries.strings().withChars("ab\0\n\"\\é\uD83D\uDE00".toCharArray()).ofMaxLength(2);
    Arbitrary<Prompt> prompts =
        Combinators.combine(text, Arbitraries.of(true, false))
            .as(Prompt.Piece::new)
            .list()
            .ofMaxSize(12)
            .map(Prompt::new);
    return Combinators.combine(Arbitraries.of(Move.class), text, prompts)
        .as(Step::new)
        .list()
        .ofMaxSize(12);
  }

  @Property(tries = 30, seed = "1")
  void anyHistoryReadsBackAndVerifiesFromABundle(@ForAll("histories") List<Step> steps)
      throws IOException {
    UUID stream = ledger.emptyStream();
    List<Integer> path = new ArrayList<>();
    steps.forEach(step -> append(stream, step, path));

    List<Event> events = ledger.events.after(stream, 0);
    assertThat(Event.path(events)).extracting(Event::sequence).isEqualTo(path);
    assertThat(events.stream().map(event -> event.body(SUGGESTED).item()).toList())
        .isEqualTo(steps.stream().map(Step::item).toList());
    assertThat(events.stream().map(ledger.events::prompt).toList())
        .isEqualTo(steps.stream().map(Step::prompt).toList());
    Path file = Files.createTempFile("bundle", ".jsonl");
    try (Writer out = Files.newBufferedWriter(file)) {
      Bundle.write(ledger.database, List.of(stream), out);
      out.flush();
      assertThat(Bundle.verify(file, null).problems()).isEmpty();
      assertThat(Bundle.verify(file, null).prompts()).isEqualTo(steps.size());
    } finally {
      Files.delete(file);
    }
  }

  private static void append(UUID stream, Step step, List<Integer> path) {
    NewEvent event =
        SUGGESTED.by("model", new Suggested(0, 0, step.item())).withPrompt(step.prompt());
    switch (step.move()) {
      case NEXT -> path.add(ledger.events.append(stream, event).sequence());
      case ASIDE ->
          ledger.events.append(stream, event.asideOf(path.isEmpty() ? 0 : path.getFirst()));
      case UNDO -> {
        path.subList(path.size() / 2, path.size()).clear();
        ledger.events.append(stream, event.movingHeadTo(path.isEmpty() ? 0 : path.getLast()));
      }
    }
  }
}
