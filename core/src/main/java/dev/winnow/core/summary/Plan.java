package dev.winnow.core.summary;

import dev.winnow.core.BadInputException;
import dev.winnow.core.model.Capability;
import dev.winnow.core.model.ModelInfo;
import dev.winnow.core.model.ModelRef;
import dev.winnow.core.summary.SummarySettings.Reward;
import dev.winnow.core.summary.speech.Language;
import dev.winnow.core.summary.step.Prompts;

/**
 * What a run is pinned to.
 *
 * @param meeting the transcript's id
 * @param scores whether the model gives the likelihood of a text
 * @param rates whether its ratings of candidates are worth asking for
 */
public record Plan(
    String meeting,
    Language language,
    SummarySettings settings,
    ModelRef model,
    int contextTokens,
    boolean scores,
    boolean rates) {
  private static final String WHOLE_NEEDS = " tokens, as --method whole needs. Use --method s3.";

  /** Below this size a model's ratings do not agree with people's. */
  private static final long PARAMETERS_TO_RATE = 1_500_000_000L;

  private static final int LEAST_CONTEXT = 1024;

  /** Throws {@link BadInputException} if the model cannot do the job. */
  public static Plan of(Meeting meeting, SummarySettings settings, ModelInfo model) {
    String id = model.ref().id();
    boolean weighs = model.capabilities().contains(Capability.WEIGH);
    if (!model.capabilities().contains(Capability.SAMPLE)) {
      throw new BadInputException(id + " cannot write text. Choose another with --model.");
    }
    if (settings.tuning().reward() == Reward.RATING && !weighs) {
      throw new BadInputException(
          id + " gives no probabilities, which --reward rating needs. Leave that option out.");
    }
    if (model.contextTokens() < LEAST_CONTEXT) {
      throw new BadInputException(
          "%s holds %d tokens, and a summary needs %d. Choose another with --model."
              .formatted(id, model.contextTokens(), LEAST_CONTEXT));
    }
    requireLanguage(meeting, model);
    if (settings.method() == SummarySettings.Method.WHOLE
        && settings.query() == null
        && meeting.words() > model.contextTokens()) {
      throw tooLongForWhole(model.contextTokens());
    }
    return new Plan(
        meeting.transcript().id(),
        meeting.language(),
        settings,
        model.ref(),
        model.contextTokens(),
        model.capabilities().contains(Capability.SCORE),
        weighs && model.parameters() >= PARAMETERS_TO_RATE);
  }

  Prompts prompts() {
    return new Prompts(language, settings.query());
  }

  /** Leaves half of a small context for the instruction and the answer. */
  int segmentTokens() {
    return Math.min(settings.tuning().segment(), Math.max(contextTokens / 2, contextTokens - 1024));
  }

  /** Room for an answer of so many words. Models need more tokens for other languages. */
  int answerTokens(int words) {
    return Math.min(contextTokens * 3 / 8, (int) (words * (language.isEnglish() ? 1.5 : 3)) + 20);
  }

  /** Knows this refusal by its message, which is all that Temporal passes on. */
  public static boolean isTooLongForWhole(String message) {
    return message.endsWith(WHOLE_NEEDS);
  }

  static BadInputException tooLongForWhole(int contextTokens) {
    return new BadInputException(
        "The meeting and its summary do not fit the model's " + contextTokens + WHOLE_NEEDS);
  }

  private static void requireLanguage(Meeting meeting, ModelInfo model) {
    Language language = meeting.language();
    if (!model.languages().isEmpty() && !model.languages().contains(language.code())) {
      throw new BadInputException(
          "%s is in %s, which the card of %s does not list. %s If it is in another language, give --language."
              .formatted(
                  meeting.transcript().id(),
                  language.name(),
                  model.ref().id(),
                  MultilingualModels.advice(language)));
    }
  }
}
