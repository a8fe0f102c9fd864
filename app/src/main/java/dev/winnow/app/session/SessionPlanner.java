package dev.winnow.app.session;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.winnow.app.Services;
import dev.winnow.app.model.AdapterService;
import dev.winnow.app.model.ModelService;
import dev.winnow.core.BadInputException;
import dev.winnow.core.model.Capability;
import dev.winnow.core.model.Decoding;
import dev.winnow.core.model.ModelInfo;
import dev.winnow.core.session.LabelView;
import dev.winnow.core.session.Labeling;
import dev.winnow.core.session.Method;
import dev.winnow.core.session.Pinned;
import dev.winnow.core.session.SessionSettings;
import dev.winnow.core.session.Window;
import dev.winnow.core.task.StopRules;
import dev.winnow.core.task.Task;
import dev.winnow.core.text.Document;
import dev.winnow.store.session.Webhooks;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Checks a user's options and pins them, before any work starts. */
public final class SessionPlanner {
  private static final String NO_ADAPTER = "none";

  /** A document with all that its session is pinned to. */
  public record Planned(Document document, SessionSettings settings) {}

  private final Services services;
  private final ModelService models;
  private final AdapterService adapters;

  public SessionPlanner(Services services, ModelService models) {
    this.services = services;
    this.models = models;
    this.adapters = new AdapterService(services);
  }

  /**
   * The documents' settings, which differ at most in their default labeler.
   *
   * @param person whether someone is there to label
   */
  public List<Planned> plan(SessionOptions options, List<Document> documents, boolean person) {
    List<LabelerChoice> labelers =
        documents.stream().map(document -> LabelerChoice.of(options, document, person)).toList();
    ModelInfo model = models.pin(requireNonNullElse(options.model(), models.defaultSessionModel()));
    Map<LabelerChoice, SessionSettings> settings = new HashMap<>();
    labelers.forEach(choice -> settings.computeIfAbsent(choice, _ -> pin(options, model, choice)));
    return IntStream.range(0, documents.size())
        .mapToObj(i -> new Planned(documents.get(i), requireNonNull(settings.get(labelers.get(i)))))
        .toList();
  }

  /** The settings of feedback sessions that people label. What is null takes its default. */
  public SessionSettings byHand(
      Task task, @Nullable Integer steps, @Nullable String model, @Nullable String adapter) {
    StopRules stop = SessionOptions.stopRules(steps, null, null);
    return pin(
        new SessionOptions(task, Method.FEEDBACK, null, stop, null, model, adapter, 0),
        models.pin(requireNonNullElse(model, models.defaultSessionModel())),
        new LabelerChoice(LabelerChoice.Kind.HUMAN, null));
  }

  /**
   * The shipped {@code answers} looks for a taste in the labels, which costs it where there is
   * none. So unless it was asked for, the qa labeler gets its twin that was trained without tastes.
   */
  public Pinned suited(SessionOptions options, Pinned proposer, Labeling labeling) {
    boolean twin =
        options.adapter() == null
            && labeling instanceof Labeling.Qa
            && AdapterService.isShippedAs("answers", proposer.adapter());
    return twin
        ? new Pinned(
            proposer.model(), adapters.shipped("answers-qa", proposer.model()).orElseThrow())
        : proposer;
  }

  private SessionSettings pin(SessionOptions options, ModelInfo model, LabelerChoice labeler) {
    Task task = options.task();
    Decoding decoding = decoding(options, model);
    Pinned proposer = proposer(options, model);
    int context = model.contextTokens();
    Pinned writer = null;
    Task.Content content = task.content();
    if (content != null) {
      ModelInfo writing = content.model() == null ? model : models.pin(content.model());
      require(writing, Capability.SAMPLE, "write content", "Name another 'model' in the task");
      writer = withTasks(content.adapter(), writing);
      context = Math.min(context, writing.contextTokens());
    }
    Labeling labeling = labeling(labeler, task, model);
    return new SessionSettings(
        LabelerChoice.withoutSecret(task),
        options.method(),
        suited(options, proposer, labeling),
        writer,
        labeling,
        decoding,
        options.stop(),
        LabelView.TRUE,
        Window.bytesFor(context),
        options.seed());
  }

  private static Decoding decoding(SessionOptions options, ModelInfo model) {
    if (options.method() == Method.ONE_SHOT) {
      require(model, Capability.SAMPLE, "write a list", "Choose another --model");
      return Decoding.SAMPLE;
    }
    boolean canSearch = model.capabilities().contains(Capability.PROPOSE_BY_SEARCH);
    if (options.decoding() == null ? canSearch : options.decoding() == Decoding.Method.SEARCH) {
      require(model, Capability.PROPOSE_BY_SEARCH, "search for items", "Use --decoding sample");
      return Decoding.SEARCH;
    }
    require(model, Capability.PROPOSE_BY_SAMPLING, "sample items", "Choose another --model");
    return Decoding.SAMPLE;
  }

  private Pinned proposer(SessionOptions options, ModelInfo model) {
    String asked = options.adapter();
    boolean oneShot = options.method() == Method.ONE_SHOT;
    if (asked == null) {
      return withTasks(oneShot ? null : options.task().adapter(), model);
    } else if (asked.equals(NO_ADAPTER)) {
      return new Pinned(model.ref(), null);
    } else if (oneShot) {
      throw new BadInputException("The one-shot method uses no adapter. Leave out --adapter.");
    }
    return with(asked, model);
  }

  /** A shipped adapter is used where it fits. One of the user's own has to fit. */
  private Pinned withTasks(@Nullable String adapter, ModelInfo model) {
    if (adapter != null && !AdapterService.isShipped(adapter)) {
      return with(adapter, model);
    } else if (adapter == null || !model.capabilities().contains(Capability.ADAPTERS)) {
      return new Pinned(model.ref(), null);
    }
    return new Pinned(model.ref(), adapters.shipped(adapter, model.ref()).orElse(null));
  }

  private Pinned with(String adapter, ModelInfo model) {
    require(model, Capability.ADAPTERS, "use the adapter " + adapter, "Choose a local --model");
    return new Pinned(model.ref(), adapters.resolve(adapter, model.ref()));
  }

  private Labeling labeling(LabelerChoice labeler, Task task, ModelInfo model) {
    return switch (labeler.kind()) {
      case HUMAN -> new Labeling.Human();
      case GOLD -> new Labeling.Gold();
      case QA -> {
        require(model, Capability.SCORE, "score answers", "Choose another --labeler");
        yield new Labeling.Qa(withTasks(task.qaAdapter(), model));
      }
      case JUDGE -> {
        require(model, Capability.WEIGH, "weigh Yes against No", "Choose another --labeler");
        yield new Labeling.Judge(new Pinned(model.ref(), null));
      }
      case WEBHOOK -> new Webhooks(services.database()).put(requireNonNull(labeler.url()));
    };
  }

  static void require(ModelInfo model, Capability capability, String job, String fix) {
    if (!model.capabilities().contains(capability)) {
      throw new BadInputException("%s cannot %s. %s.".formatted(model.ref().id(), job, fix));
    }
  }
}
