package dev.winnow.core.session;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import com.google.common.hash.Hashing;
import dev.winnow.core.model.Call;
import dev.winnow.core.model.Completion;
import dev.winnow.core.model.Decoding;
import dev.winnow.core.model.LanguageModel;
import dev.winnow.core.model.Models;
import dev.winnow.core.model.Prompt;
import dev.winnow.core.model.Proposal.Candidate;
import dev.winnow.core.model.ProposeRequest;
import dev.winnow.core.model.SampleRequest;
import dev.winnow.core.model.Sampling;
import dev.winnow.core.task.Task;
import dev.winnow.core.text.Items;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the next item of a session, by any method, with its resulting content. */
public final class Generator {
  /** SSG draws 100 samples where a step draws 10. */
  private static final int LIST_EFFORT = 10;

  private static final int LONGEST_LIST = 100;
  private static final int GUESSES = 10;
  private static final int TOKENS_A_LISTED_ITEM = 20;
  private static final Pattern LISTED_ITEM = Pattern.compile("\\{([^{}\\n]+)}");

  /** An item that is not in the record yet, with the prompt that gave it. */
  public record Draft(Prompt prompt, Generated generated) {}

  private final Session session;
  private final SessionSettings settings;
  private final Models models;
  private final LanguageModel model;
  private final Set<String> taken;
  private final long documentSeed;
  private final Call call;

  private Generator(Session session, Models models) {
    this.session = session;
    this.models = models;
    settings = session.settings();
    model = models.get(settings.proposer().model());
    taken =
        session.steps().stream()
            .flatMap(step -> Stream.of(step.generated().item(), step.line().item()).distinct())
            .map(Items::key)
            .collect(toSet());
    documentSeed = seed(settings.seed(), session.document().text());
    boolean person = settings.labeling() instanceof Labeling.Human;
    call =
        settings
            .proposer()
            .call(
                seed(documentSeed, "step " + session.steps().size()),
                person ? Call.Priority.INTERACTIVE : Call.Priority.BATCH);
  }

  /** The next item of a session whose steps all have labels. Empty when no window has one. */
  public static Optional<Draft> next(Session session, Models models) {
    var generator = new Generator(session, models);
    List<Window> windows = session.windows();
    int due = generator.dueWindow();
    return IntStream.range(0, windows.size())
        .mapToObj(offset -> generator.from(windows.get((due + offset) % windows.size())))
        .filter(Optional::isPresent)
        .findFirst()
        .map(Optional::orElseThrow);
  }

  /** A known number of steps is spread over the windows in order. Otherwise they take turns. */
  private int dueWindow() {
    Integer steps = session.stopRules().steps();
    long done = session.suggested().size();
    int windows = session.windows().size();
    return (int) (steps == null ? done % windows : done * windows / steps);
  }

  private Optional<Draft> from(Window window) {
    return settings.method().readsHistory() ? proposed(window) : listed(window);
  }

  private Optional<Draft> proposed(Window window) {
    FittedPrompt prompt = prompt(window);
    Decoding decoding = settings.decoding();
    List<Candidate> candidates = propose(window, prompt, decoding, 1);
    // A search that meets only repeats has shown that there is nothing else; sampling has not.
    boolean mayRepeat = decoding.method() == Decoding.Method.SAMPLE;
    return Stream.concat(
            candidates.stream().filter(candidate -> !candidate.repeat()),
            candidates.stream().filter(candidate -> mayRepeat && candidate.repeat()))
        .findFirst()
        .map(chosen -> draft(window, prompt, chosen, candidates));
  }

  /** A window's first step asks for the list, and its later steps read on in that step's record. */
  private Optional<Draft> listed(Window window) {
    List<Generated> earlier =
        session.suggested().stream()
            .map(Step::generated)
            .filter(generated -> generated.window().equals(window))
            .toList();
    FittedPrompt prompt = prompt(window);
    List<Candidate> asked = earlier.isEmpty() ? list(window, prompt) : List.of();
    return (earlier.isEmpty() ? asked : earlier.getFirst().candidates())
        .stream()
            .filter(candidate -> !candidate.repeat())
            .skip(earlier.size())
            .findFirst()
            .map(chosen -> draft(window, prompt, chosen, asked));
  }

  private List<Candidate> list(Window window, FittedPrompt prompt) {
    if (settings.method() == Method.SSG) {
      Decoding step = settings.decoding();
      var wide =
          new Decoding(
              step.method(), step.budget() * LIST_EFFORT, step.sampling(), step.maxTokens());
      return propose(window, prompt, wide, listLength());
    }
    var request =
        new SampleRequest(call, prompt.prompt(), Sampling.GREEDY, 1, mostTokens(), List.of());
    Completion written = model.sample(request).getFirst();
    return LISTED_ITEM
        .matcher(Layout.CUE + written.text())
        .results()
        .map(match -> match.group(1).strip())
        .filter(item -> !Items.key(item).isEmpty())
        .map(item -> new Candidate(item, written.text(), written.logProb(), false))
        .toList();
  }

  private List<Candidate> propose(
      Window window, FittedPrompt prompt, Decoding decoding, int count) {
    String spansOf = isSpan() ? Quoting.text(text(window)) : null;
    var request =
        new ProposeRequest(
            call, prompt.prompt(), decoding, taken, spansOf, count, guesses(window, decoding));
    return model.propose(request).candidates();
  }

  /**
   * Earlier candidates mostly come up again. A search meets those that lost the step before; draws
   * stray further, and still fall on items that are taken.
   */
  private List<String> guesses(Window window, Decoding decoding) {
    boolean drawn = decoding.method() == Decoding.Method.SAMPLE;
    return session.suggested().reversed().stream()
        .map(Step::generated)
        .filter(generated -> generated.window().equals(window))
        .limit(drawn ? GUESSES : 1)
        .flatMap(generated -> generated.candidates().stream())
        .filter(one -> drawn || (!one.repeat() && !taken.contains(Items.key(one.item()))))
        .map(Candidate::completion)
        .distinct()
        .limit(drawn ? 2 * GUESSES : GUESSES)
        .toList();
  }

  private FittedPrompt prompt(Window window) {
    Method method = settings.method();
    List<Line> lines = method.shown(settings.labelView().apply(session.history(), documentSeed));
    return FittedPrompt.of(model, mostTokens(), lines, kept -> render(text(window), kept));
  }

  private Prompt render(String text, List<Line> lines) {
    Task task = settings.task();
    if (settings.method() == Method.ONE_SHOT) {
      return Layout.oneShot(model, task, text, listLength());
    }
    return Layout.of(model, call.adapter(), task, text, lines, settings.method());
  }

  private Draft draft(
      Window window, FittedPrompt prompt, Candidate chosen, List<Candidate> candidates) {
    String item =
        isSpan()
            ? Spans.spelling(text(window), chosen.item()).orElse(chosen.item())
            : chosen.item();
    boolean repeat = chosen.repeat() || taken.contains(Items.key(item));
    return new Draft(
        prompt.prompt(),
        new Generated(
            window,
            item,
            chosen.completion(),
            chosen.logProb(),
            repeat,
            repeat ? null : content(window, item),
            candidates,
            prompt.dropped(),
            call.seed()));
  }

  private @Nullable String content(Window window, String item) {
    Pinned writer = settings.writer();
    if (writer == null) {
      return null;
    }
    Call writing = writer.call(call.seed(), call.priority());
    return new ContentWriter(models.get(writer.model()), writing, settings.task())
        .write(text(window), item);
  }

  private int listLength() {
    Integer steps = session.stopRules().steps();
    return Math.ceilDiv(requireNonNullElse(steps, LONGEST_LIST), session.windows().size());
  }

  private int mostTokens() {
    return settings.method() == Method.ONE_SHOT
        ? Math.min(listLength(), LONGEST_LIST) * TOKENS_A_LISTED_ITEM
        : settings.decoding().maxTokens();
  }

  private boolean isSpan() {
    return settings.task().item() == Task.ItemKind.SPAN;
  }

  private String text(Window window) {
    return window.of(session.document().text());
  }

  private static long seed(long seed, String use) {
    return Hashing.murmur3_128().newHasher().putLong(seed).putString(use, UTF_8).hash().asLong();
  }
}
