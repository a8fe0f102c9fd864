package dev.winnow.engine.checkpoint;

import static java.util.stream.Collectors.joining;

import ai.djl.huggingface.tokenizers.jni.LibUtils;
import ai.djl.huggingface.tokenizers.jni.TokenizersLibrary;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.winnow.core.BadInputException;
import dev.winnow.core.Json;
import dev.winnow.core.model.Prompt;
import dev.winnow.engine.tensor.Tracking;
import java.io.IOException;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A checkpoint's own tokenizer. The native one is built without the special tokens, so no text can
 * turn into one: only the template pieces of a prompt are searched for them. Thread-safe.
 */
public final class Tokenizer {
  private static final Cleaner CLEANER = Cleaner.create();

  private final long handle;
  private final Map<String, Integer> specialByText = new HashMap<>();
  private final Set<Integer> specialTokens;
  private final Pattern special;
  private final String leadingBlank;
  private final int[] opening;
  private final Map<Integer, String> textByToken = new ConcurrentHashMap<>();

  private Tokenizer(ObjectNode json) {
    for (JsonNode token : json.path("added_tokens")) {
      specialByText.put(token.path("content").asText(), token.path("id").asInt());
    }
    specialTokens = Set.copyOf(specialByText.values());
    special =
        Pattern.compile(
            specialByText.keySet().stream()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .map(text -> "|" + Pattern.quote(text))
                .collect(joining("", "(?!)", "")));
    json.putArray("added_tokens");
    json.putNull("truncation").putNull("padding");
    leadingBlank = removeLeadingBlank(json) ? " " : "";

    Tracking.optOut();
    LibUtils.checkStatus();
    long created = TokenizersLibrary.LIB.createTokenizerFromString(json.toString());
    handle = created;
    CLEANER.register(this, () -> TokenizersLibrary.LIB.deleteTokenizer(created));
    opening = encode("", true);
  }

  public static Tokenizer read(Path folder) {
    Path file = folder.resolve("tokenizer.json");
    try {
      return new Tokenizer(Json.MAPPER.readValue(file.toFile(), ObjectNode.class));
    } catch (IOException e) {
      throw new BadInputException(file + " is missing or damaged. Get the model again.", e);
    }
  }

  /** A prompt outside a chat template opens with the model's start token, if it has one. */
  public int[] encode(Prompt prompt) {
    IntStream.Builder tokens = IntStream.builder();
    StringBuilder text = new StringBuilder();
    if (prompt.pieces().stream().noneMatch(Prompt.Piece::template)) {
      Arrays.stream(opening).forEach(tokens);
      text.append(leadingBlank);
    }
    for (Prompt.Piece piece : prompt.pieces()) {
      int from = 0;
      Matcher match = special.matcher(piece.text());
      while (piece.template() && match.find()) {
        text.append(piece.text(), from, match.start());
        Arrays.stream(encode(text.toString())).forEach(tokens);
        tokens.add(specialByText.getOrDefault(match.group(), 0));
        text.setLength(0);
        from = match.end();
      }
      text.append(piece.text(), from, piece.text().length());
    }
    Arrays.stream(encode(text.toString())).forEach(tokens);
    return tokens.build().toArray();
  }

  /** Text that continues other text. */
  public int[] encode(String text) {
    return encode(text, false);
  }

  /** Text between the special tokens that the model expects around it. */
  public int[] encodeWhole(String text) {
    return encode(text, true);
  }

  public String decode(int... tokens) {
    try {
      long[] ids = Arrays.stream(tokens).asLongStream().toArray();
      return TokenizersLibrary.LIB.decode(handle, ids, false);
    } finally {
      Reference.reachabilityFence(this);
    }
  }

  /** One token's text, in which a part of a character shows as U+FFFD. */
  public String text(int token) {
    return textByToken.computeIfAbsent(token, this::decode);
  }

  public boolean isSpecial(int token) {
    return specialTokens.contains(token);
  }

  /** Calls the library directly: DJL's wrapper copies six more arrays out of each encoding. */
  private int[] encode(String text, boolean whole) {
    long encoding = TokenizersLibrary.LIB.encode(handle, wellFormed(text), whole);
    try {
      return Arrays.stream(TokenizersLibrary.LIB.getTokenIds(encoding))
          .mapToInt(Math::toIntExact)
          .toArray();
    } finally {
      TokenizersLibrary.LIB.deleteEncoding(encoding);
      Reference.reachabilityFence(this);
    }
  }

  /** One lone surrogate would make the native side misread every emoji in the text. */
  private static String wellFormed(String text) {
    var utf8 = StandardCharsets.UTF_8;
    return new String(text.getBytes(utf8), utf8);
  }

  /**
   * SentencePiece tokenizers put a blank before whatever they encode and take it off again. That is
   * right only at the start of a prompt, so the steps are removed.
   *
   * @return whether there were any
   */
  private static boolean removeLeadingBlank(ObjectNode json) {
    boolean found = false;
    for (JsonNode metaspace : json.path("pre_tokenizer").findParents("prepend_scheme")) {
      found |= !metaspace.path("prepend_scheme").asText().equals("never");
      ((ObjectNode) metaspace).put("prepend_scheme", "never");
    }
    if (json.at("/normalizer/normalizers") instanceof ArrayNode steps) {
      found |= steps.valueStream().anyMatch(step -> step.has("prepend"));
      steps.removeIf(step -> step.has("prepend"));
    }
    if (json.at("/decoder/decoders") instanceof ArrayNode steps) {
      steps.removeIf(step -> step.path("type").asText().equals("Strip"));
    }
    return found;
  }
}
