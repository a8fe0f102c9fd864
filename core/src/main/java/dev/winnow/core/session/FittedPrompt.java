package dev.winnow.core.session;

import dev.winnow.core.BadInputException;
import dev.winnow.core.model.LanguageModel;
import dev.winnow.core.model.Prompt;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A prompt that fits the context, and the history lines that had to go for that. */
record FittedPrompt(Prompt prompt, Generated.Dropped dropped) {
  private static final int MOST_TOKENS_A_CHAR = 3;

  /** Drops as few lines as it can: the oldest BAD ones, and only then the oldest GOOD ones. */
  static FittedPrompt of(
      LanguageModel model, int reserved, List<Line> lines, Function<List<Line>, Prompt> render) {
    int room = model.info().contextTokens() - reserved;
    FittedPrompt whole = without(0, lines, render);
    if (whole.fits(model, room)) {
      return whole;
    }
    FittedPrompt best = without(lines.size(), lines, render);
    if (!best.fits(model, room)) {
      throw new BadInputException(
          "The task's instruction and examples leave no room for the text in the model's "
              + model.info().contextTokens()
              + " tokens. Shorten them, or use a model with a longer context.");
    }
    int tooFew = 0;
    int enough = lines.size();
    while (enough - tooFew > 1) {
      int middle = (tooFew + enough) >>> 1;
      FittedPrompt tried = without(middle, lines, render);
      if (tried.fits(model, room)) {
        best = tried;
        enough = middle;
      } else {
        tooFew = middle;
      }
    }
    return best;
  }

  private boolean fits(LanguageModel model, int room) {
    return (long) prompt.text().length() * MOST_TOKENS_A_CHAR < room
        || model.countTokens(prompt) <= room;
  }

  private static FittedPrompt without(
      int count, List<Line> lines, Function<List<Line>, Prompt> render) {
    int bad = (int) lines.stream().filter(line -> line.label() == Label.BAD).limit(count).count();
    var dropped = new Generated.Dropped(bad, count - bad);
    List<Line> kept = new ArrayList<>();
    int badSeen = 0;
    int goodSeen = 0;
    for (Line line : lines) {
      if (line.label() == Label.BAD ? ++badSeen > dropped.bad() : ++goodSeen > dropped.good()) {
        kept.add(line);
      }
    }
    return new FittedPrompt(render.apply(kept), dropped);
  }
}
