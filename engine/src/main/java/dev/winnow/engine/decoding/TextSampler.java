package dev.winnow.engine.decoding;

import com.google.common.primitives.Ints;
import dev.winnow.core.model.Completion;
import dev.winnow.core.model.SampleRequest;
import dev.winnow.engine.checkpoint.Tokenizer;
import dev.winnow.engine.serving.Continuations;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Writes a request's texts side by side, a token of each in a pass. */
public final class TextSampler {
  private final Continuations model;
  private final Tokenizer tokenizer;
  private final SampleRequest request;
  // Its own, so that the first text is the same however many are asked for.
  private final SplittableRandom random;
  private final List<Integer> tokens = new ArrayList<>();
  private int node;
  private double logProb;
  private boolean finished;

  private TextSampler(
      Continuations model, Tokenizer tokenizer, SampleRequest request, SplittableRandom random) {
    this.model = model;
    this.tokenizer = tokenizer;
    this.request = request;
    this.random = random;
    node = model.prompt();
  }

  public static int nodes(SampleRequest request) {
    return request.count() * request.maxTokens();
  }

  public static List<Completion> run(
      Continuations model, Tokenizer tokenizer, SampleRequest request) {
    SplittableRandom seeds = new SplittableRandom(request.call().seed());
    List<TextSampler> texts =
        Stream.generate(() -> new TextSampler(model, tokenizer, request, seeds.split()))
            .limit(request.count())
            .toList();
    List<TextSampler> open = new ArrayList<>(texts);
    open.removeIf(TextSampler::done);
    while (!open.isEmpty()) {
      float[][] rows = model.next(open.stream().mapToInt(text -> text.node).toArray());
      for (int i = 0; i < rows.length; i++) {
        open.get(i).write(rows[i]);
      }
      open.removeIf(TextSampler::done);
    }
    return texts.stream().map(TextSampler::completion).toList();
  }

  private void write(float[] logProbs) {
    int token = Tokens.toDraw(logProbs, request.sampling()).draw(random);
    logProb += logProbs[token];
    if (tokenizer.isSpecial(token)) {
      finished = true;
      return;
    }
    tokens.add(token);
    finished = !request.stops().isEmpty() && firstStop(text()).isPresent();
    if (!done()) {
      node = model.add(node, token);
    }
  }

  private boolean done() {
    return finished || tokens.size() >= request.maxTokens();
  }

  private Completion completion() {
    String text = text();
    return new Completion(
        text.substring(0, firstStop(text).orElse(text.length())), logProb, tokens.size(), finished);
  }

  private String text() {
    return tokenizer.decode(Ints.toArray(tokens));
  }

  private OptionalInt firstStop(String text) {
    return request.stops().stream().mapToInt(text::indexOf).filter(at -> at >= 0).min();
  }
}
