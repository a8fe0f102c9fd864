package dev.winnow.engine.remote;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.hash.Hashing;
import dev.winnow.core.BadInputException;
import dev.winnow.core.model.Call;
import dev.winnow.core.model.Capability;
import dev.winnow.core.model.Completion;
import dev.winnow.core.model.Decoding;
import dev.winnow.core.model.LanguageModel;
import dev.winnow.core.model.Message;
import dev.winnow.core.model.ModelInfo;
import dev.winnow.core.model.ModelRef;
import dev.winnow.core.model.Prompt;
import dev.winnow.core.model.Proposal;
import dev.winnow.core.model.ProposeRequest;
import dev.winnow.core.model.SampleRequest;
import dev.winnow.core.model.Sampling;
import dev.winnow.core.model.Score;
import dev.winnow.core.model.ScoreRequest;
import dev.winnow.engine.http.Environment;
import dev.winnow.engine.http.Retries;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/**
 * A model on vLLM, llama-server, Ollama or another OpenAI-compatible server. It serves what its
 * {@link #info} lists. A fault that may pass is an {@link UncheckedIOException}, never a result.
 */
public final class RemoteModel implements LanguageModel {
  private static final int FRUITLESS_ROUNDS = 3;
  private static final Retries RETRIES = new Retries(5, Duration.ofMillis(250));

  private final Server server;
  private final Dialect dialect;
  private final ModelInfo info;
  private final int choicesAtOnce;

  RemoteModel(Address address, Map<String, String> environment, Retries retries) {
    server = new Server(address, new Environment(environment), retries);
    JsonNode listed = Discovery.model(server);
    dialect = Discovery.dialect(server, listed);
    Dialect.Limits limits = dialect.limits();
    choicesAtOnce = Math.max(1, limits.choicesAtOnce());
    info =
        new ModelInfo(
            new ModelRef(address.api(), listed.path("id").asText()),
            server.statedContext().stream().reduce(limits.contextTokens(), Math::min),
            limits.parameters(),
            List.of(),
            limits.capabilities());
  }

  public static boolean serves(String model) {
    return model.matches("(?is)https?://.*");
  }

  public static boolean serves(ModelRef model) {
    return serves(model.id());
  }

  /** Asks the server at {@code URL} or {@code URL#name} what it runs and what it can do. */
  public static ModelInfo pin(String url) {
    try {
      return new RemoteModel(Address.parse(url), System.getenv(), RETRIES).info();
    } catch (UncheckedIOException e) {
      throw new BadInputException(e.getMessage() + " Check the URL, and that the server runs.", e);
    }
  }

  /** Connects to a pinned model. Keep the result: connecting takes a few requests. */
  public static RemoteModel open(ModelRef model) {
    return new RemoteModel(new Address(model.id(), model.revision()), System.getenv(), RETRIES);
  }

  @Override
  public ModelInfo info() {
    return info;
  }

  @Override
  public Prompt chat(List<Message> messages) {
    return dialect.chat(messages);
  }

  @Override
  public int countTokens(Prompt prompt) {
    return dialect.countTokens(prompt);
  }

  @Override
  public Proposal propose(ProposeRequest request) {
    Decoding decoding = request.decoding();
    if (decoding.method() == Decoding.Method.SEARCH) {
      throw cannot("search for the likeliest item. Use --decoding sample");
    }
    require(Capability.PROPOSE_BY_SAMPLING, "give the log-probs that rank items");
    SampleRequest samples =
        new SampleRequest(
            request.call(),
            request.prompt(),
            decoding.sampling(),
            decoding.budget(),
            decoding.maxTokens(),
            SampledItems.STOPS);
    // An empty proposal ends a session, so one unlucky draw does not decide it.
    Proposal proposal = new Proposal(List.of());
    for (int attempt = 0;
        attempt < FRUITLESS_ROUNDS && proposal.candidates().isEmpty();
        attempt++) {
      proposal = SampledItems.of(draw(samples, false, attempt), request);
    }
    return proposal;
  }

  @Override
  public List<Completion> sample(SampleRequest request) {
    return draw(request, false, 0).stream().map(choice -> choice.upTo(request.stops())).toList();
  }

  @Override
  public List<Score> score(ScoreRequest request) {
    require(Capability.SCORE, "score a given text");
    return Concurrently.map(
        request.continuations(),
        continuation -> {
          admit(request.call(), request.prompt().plus(continuation), 1);
          return dialect.score(request.prompt(), continuation);
        });
  }

  /** Without scores, an option is one token, and has the weight that the server lists for it. */
  @Override
  public List<Double> weigh(ScoreRequest request) {
    if (info.capabilities().contains(Capability.SCORE)) {
      return LanguageModel.super.weigh(request);
    }
    require(Capability.WEIGH, "give the log-probs that weigh answers");
    SampleRequest oneToken =
        new SampleRequest(request.call(), request.prompt(), Sampling.GREEDY, 1, 1, List.of());
    Map<String, Double> listed =
        draw(oneToken, true, 0).getFirst().tokens().getFirst().alternatives();
    List<Double> weights =
        request.continuations().stream().map(option -> weight(option, listed)).toList();
    double total = weights.stream().mapToDouble(weight -> weight).sum();
    if (total == 0) {
      throw cannot("weigh answers that it finds so unlikely. Choose a larger model");
    }
    return weights.stream().map(weight -> weight / total).toList();
  }

  private static double weight(String option, Map<String, Double> listed) {
    return listed.entrySet().stream()
        .filter(token -> token.getKey().strip().equals(option.strip()))
        .mapToDouble(Map.Entry::getValue)
        .sum();
  }

  /** As many choices as were asked for, however few the server gives at a time. */
  private List<Choice> draw(SampleRequest request, boolean alternatives, int attempt) {
    admit(request.call(), request.prompt(), request.maxTokens());
    boolean greedy = request.sampling().temperature() == 0;
    int wanted = greedy ? 1 : request.count();
    List<Choice> choices = new ArrayList<>();
    int atOnce = choicesAtOnce;
    int sent = 0;
    int fruitless = 0;
    while (choices.size() < wanted) {
      List<Dialect.Draw> draws = new ArrayList<>();
      for (int left = wanted - choices.size(); left > 0; left -= atOnce) {
        draws.add(
            new Dialect.Draw(
                request.prompt(),
                request.sampling(),
                request.maxTokens(),
                request.stops(),
                alternatives,
                Math.min(left, atOnce),
                seed(request.call(), attempt, sent++)));
      }
      List<List<Choice>> replies = Concurrently.map(draws, this::usableChoices);
      replies.forEach(choices::addAll);
      int most = replies.stream().mapToInt(List::size).max().orElse(0);
      if (most == 0 && ++fruitless == FRUITLESS_ROUNDS) {
        throw server.fault("its replies are empty, filtered or broken off");
      }
      atOnce = most == 0 ? atOnce : most;
    }
    return greedy ? Collections.nCopies(request.count(), choices.getFirst()) : choices;
  }

  private List<Choice> usableChoices(Dialect.Draw draw) {
    boolean logProbs = info.capabilities().contains(Capability.WEIGH);
    return dialect.draw(draw).stream()
        .filter(choice -> !logProbs || !choice.tokens().isEmpty())
        .limit(draw.count())
        .toList();
  }

  /** Thirty bits suit every server, with room for those that add each choice's index. */
  private static int seed(Call call, int attempt, int request) {
    var hasher = Hashing.murmur3_128().newHasher().putLong(call.seed());
    return hasher.putInt(attempt).putInt(request).hash().asInt() >>> 2;
  }

  private void admit(Call call, Prompt prompt, int answerTokens) {
    if (call.adapter() != null) {
      throw cannot("use Winnow's adapters. Use --adapter none");
    }
    int tokens = countTokens(prompt);
    if (tokens + answerTokens > info.contextTokens()) {
      throw cannot(
          "fit a prompt of %d tokens and an answer of %d into its %d. Raise its context"
              .formatted(tokens, answerTokens, info.contextTokens()));
    }
  }

  private void require(Capability capability, String ability) {
    if (!info.capabilities().contains(capability)) {
      throw cannot(ability + ". Choose a local model");
    }
  }

  private BadInputException cannot(String what) {
    return new BadInputException(
        "%s at %s cannot %s.".formatted(info.ref().revision(), info.ref().id(), what));
  }
}
