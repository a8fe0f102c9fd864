package dev.winnow.app.summary;

import dev.winnow.core.model.LanguageModel;
import dev.winnow.core.summary.Plan;
import dev.winnow.core.summary.StoredRun;
import dev.winnow.core.summary.Summarizer;
import dev.winnow.core.summary.Summary;
import dev.winnow.core.summary.Version;
import dev.winnow.core.summary.step.Exchange;
import dev.winnow.core.summary.step.StepLog;
import dev.winnow.core.text.Transcript;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/** Takes the record's place where only the text of a summary is of interest. */
final class MemoryLog implements StepLog {
  private final Map<String, Record> steps = new ConcurrentHashMap<>();

  /** Runs the product's four steps in turn. */
  static Summary summarize(Transcript transcript, Plan plan, LanguageModel model) {
    MemoryLog log = new MemoryLog();
    log.add(StoredRun.PLAN, plan, List.of());
    StoredRun run = StoredRun.open(log);
    Summarizer summarizer = new Summarizer(run, model);
    summarizer.segment(() -> transcript);
    run.pending().forEach(summarizer::generate);
    summarizer.search();
    summarizer.refine();
    return Version.of(run, transcript, null).summary(UUID.randomUUID());
  }

  @Override
  public <T extends Record> Optional<T> find(String key, Class<T> type) {
    return Optional.ofNullable(steps.get(key)).map(type::cast);
  }

  @Override
  public void add(String key, Record result, List<Exchange> exchanges) {
    steps.putIfAbsent(key, result);
  }
}
