package dev.winnow.engine;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.google.common.base.Preconditions;
import dev.winnow.core.BadInputException;
import dev.winnow.core.adapter.AdapterFiles;
import dev.winnow.core.model.Call;
import dev.winnow.core.model.Completion;
import dev.winnow.core.model.Decoding;
import dev.winnow.core.model.LanguageModel;
import dev.winnow.core.model.Message;
import dev.winnow.core.model.ModelInfo;
import dev.winnow.core.model.Prompt;
import dev.winnow.core.model.Proposal;
import dev.winnow.core.model.ProposeRequest;
import dev.winnow.core.model.SampleRequest;
import dev.winnow.core.model.Score;
import dev.winnow.core.model.ScoreRequest;
import dev.winnow.engine.adapter.Fusion;
import dev.winnow.engine.adapter.Peft;
import dev.winnow.engine.checkpoint.ChatTemplate;
import dev.winnow.engine.checkpoint.ModelConfig;
import dev.winnow.engine.checkpoint.Tokenizer;
import dev.winnow.engine.decoding.ItemSampler;
import dev.winnow.engine.decoding.ItemSearch;
import dev.winnow.engine.decoding.Scorer;
import dev.winnow.engine.decoding.TextSampler;
import dev.winnow.engine.serving.Continuations;
import dev.winnow.engine.serving.Scheduler;
import dev.winnow.engine.transformer.AdapterTensors;
import dev.winnow.engine.transformer.Transformer;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** A checkpoint that runs in this process, with any number of adapters over it. */
public final class LocalModel implements LanguageModel, AutoCloseable {
  private static final int LOADED_ADAPTERS = 16;

  /** Enough for 48 answer sessions at once, each with a tree for three adapters. */
  private static final long CACHED_TOKENS = 131_072;

  private final ModelInfo info;
  private final Tokenizer tokenizer;
  private final ChatTemplate template;
  private final Transformer transformer;
  private final Scheduler scheduler;
  private final LoadingCache<String, AdapterTensors> adapters;

  /** The function gives an adapter's files for its hash. */
  public LocalModel(
      ModelInfo info,
      Path folder,
      EngineSettings settings,
      Function<String, AdapterFiles> adapterFiles) {
    this.info = info;
    ModelConfig config = ModelConfig.read(folder, info.ref().id());
    tokenizer = Tokenizer.read(folder);
    template = ChatTemplate.read(folder);
    transformer = new Transformer(folder, config, settings.precision(), Transformer.Use.INFERENCE);
    long cacheBytes = settings.cacheBytes().orElseGet(this::defaultCacheBytes);
    scheduler = new Scheduler(transformer, cacheBytes, settings.threads());
    adapters =
        Caffeine.newBuilder()
            .maximumSize(LOADED_ADAPTERS)
            .build(
                hash ->
                    Fusion.forInference(
                        Peft.read(adapterFiles.apply(hash), config, hash), transformer));
  }

  @Override
  public ModelInfo info() {
    return info;
  }

  @Override
  public Prompt chat(List<Message> messages) {
    return template.render(messages);
  }

  @Override
  public int countTokens(Prompt prompt) {
    return tokenizer.encode(prompt).length;
  }

  @Override
  public Proposal propose(ProposeRequest request) {
    int longest = request.decoding().maxTokens();
    boolean search = request.decoding().method() == Decoding.Method.SEARCH;
    int guessed = request.guesses().stream().mapToInt(one -> tokenizer.encode(one).length).sum();
    int nodes = guessed + (search ? ItemSearch.nodes(request) : ItemSampler.nodes(request));
    int[] prompt = tokenizer.encode(request.prompt());
    try (Continuations tree = open(request.call(), prompt, longest, nodes)) {
      return search
          ? ItemSearch.run(tree, tokenizer, request)
          : ItemSampler.run(tree, tokenizer, request, prompt);
    }
  }

  @Override
  public List<Completion> sample(SampleRequest request) {
    int nodes = TextSampler.nodes(request);
    int[] prompt = tokenizer.encode(request.prompt());
    try (Continuations tree = open(request.call(), prompt, request.maxTokens(), nodes)) {
      return TextSampler.run(tree, tokenizer, request, prompt);
    }
  }

  @Override
  public List<Score> score(ScoreRequest request) {
    List<int[]> continuations = request.continuations().stream().map(tokenizer::encode).toList();
    var lengths = continuations.stream().mapToInt(tokens -> tokens.length).summaryStatistics();
    int longest = Math.max(0, lengths.getMax());
    int nodes = Math.toIntExact(lengths.getSum());
    try (Continuations tree =
        open(request.call(), tokenizer.encode(request.prompt()), longest, nodes)) {
      return Scorer.run(tree, continuations);
    }
  }

  public Scheduler.Usage usage() {
    return scheduler.usage();
  }

  /** Waits for the requests in progress. */
  @Override
  public void close() {
    scheduler.close();
    adapters.invalidateAll();
    transformer.close();
  }

  private Continuations open(Call call, int[] tokens, int longest, int nodes) {
    Preconditions.checkArgument(tokens.length > 0, "The prompt is empty");
    if (tokens.length + longest > info.contextTokens()) {
      throw new BadInputException(
          ("A prompt of %,d tokens and an answer of up to %,d do not fit the %,d tokens that %s"
                  + " holds. Choose a model with a longer context.")
              .formatted(tokens.length, longest, info.contextTokens(), info.ref().id()));
    }
    AdapterTensors adapter = call.adapter() == null ? null : adapters.get(call.adapter());
    return scheduler.open(adapter, tokens, nodes, call.priority());
  }

  /** A quarter of the memory that the weights leave, and no more than is of use. */
  private long defaultCacheBytes() {
    long weights = info.parameters() * transformer.precision().bytes();
    long left = Hardware.deviceMemoryBytes() - weights;
    return Math.min(left / 4, CACHED_TOKENS * transformer.bytesPerSlot());
  }
}
