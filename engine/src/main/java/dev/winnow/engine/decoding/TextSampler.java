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
  /** A pass is bound by reading the weights up to about this many rows. */
  private static final int GUESSES_A_PASS = 10;

  /** In a full pass a right guess still spares the attention to a tree, which costs a few rows. */
  private static final int GUESSES_IN_COMPANY = 4;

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
    return request.count() * request.maxTokens() + guesses(request);
  }

  public static List<Completion> run(
      Continuations model, Tokenizer tokenizer, SampleRequest request, int[] prompt) {
    SplittableRandom seeds = new SplittableRandom(request.call().seed());
    List<TextSampler> texts =
        Stream.generate(() -> new TextSampler(model, tokenizer, request, seeds.split()))
            .limit(request.count())
            .toList();
    List<TextSampler> open = new ArrayList<>(texts);
    open.removeIf(TextSampler::done);
    Drafts drafts = new Drafts(prompt);
    int guesses = guesses(request);
    while (!open.isEmpty()) {
      int room = model.alone() ? GUESSES_A_PASS : GUESSES_IN_COMPANY;
      List<Integer> nodes = new ArrayList<>();
      for (TextSampler text : open) {
        List<Integer> guessed = text.guess(drafts, Math.min(guesses, room / open.size()));
        guesses -= guessed.size();
        nodes.add(text.node);
        nodes.addAll(guessed);
      }
      float[][] rows = model.next(Ints.toArray(nodes));
      for (TextSampler text : open) {
        // A text that follows a right guess goes on without a pass.
        while (!text.done() && nodes.contains(text.node)) {
          text.write(rows[nodes.indexOf(text.node)]);
        }
      }
      open.removeIf(TextSampler::done);
    }
    return texts.stream().map(TextSampler::completion).toList();
  }

  private static int guesses(SampleRequest request) {
    return 2 * request.maxTokens();
  }

  /** Adds at most this many guessed nodes. */
  private List<Integer> guess(Drafts drafts, int most) {
    int room = Math.min(most, request.maxTokens() - tokens.size() - 1);
    List<Integer> guessed = new ArrayList<>();
    for (int token : tokens.isEmpty() ? new int[0] : drafts.after(tokens, room)) {
      guessed.add(model.add(guessed.isEmpty() ? node : guessed.getLast(), token));
    }
    return guessed;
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
