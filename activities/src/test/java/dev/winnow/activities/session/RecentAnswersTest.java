package dev.winnow.activities.session;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.reflect.Reflection;
import dev.winnow.core.model.Call;
import dev.winnow.core.model.LanguageModel;
import dev.winnow.core.model.ModelRef;
import dev.winnow.core.model.Models;
import dev.winnow.core.model.Prompt;
import dev.winnow.core.model.SampleRequest;
import dev.winnow.core.model.Sampling;
import dev.winnow.core.model.ScoreRequest;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RecentAnswersTest {
  private static final ModelRef MODEL = new ModelRef("model", "1");
  private static final Prompt PROMPT = Prompt.of("Who found the key?");

  private final List<Object> asked = new ArrayList<>();
  private final Models models =
      new RecentAnswers(
          _ ->
              Reflection.newProxy(
                  LanguageModel.class,
                  (_, _, request) -> {
                    asked.add(request[0]);
                    return List.of();
                  }));

  @Test
  void theLikeliestTextIsWrittenOnceWhateverTheSeedAndASampleEachTime() {
    for (int seed = 0; seed < 2; seed++) {
      for (Sampling sampling : List.of(Sampling.GREEDY, new Sampling(1, 20, 0.8))) {
        Call call = new Call(null, seed, Call.Priority.BATCH);
        models.get(MODEL).sample(new SampleRequest(call, PROMPT, sampling, 1, 9, List.of()));
      }
    }
    assertThat(asked).hasSize(3);
  }

  @Test
  void aScoreIsOfOneModelAdapterPromptAndContinuation() {
    for (int round = 0; round < 2; round++) {
      score(MODEL, null, PROMPT, "she");
      score(new ModelRef("model", "2"), null, PROMPT, "she");
      score(MODEL, "adapter", PROMPT, "she");
      score(MODEL, null, Prompt.of("Who hid it?"), "she");
      score(MODEL, null, PROMPT, "he");
      assertThat(asked).hasSize(5);
    }
  }

  private void score(ModelRef model, String adapter, Prompt prompt, String answer) {
    Call call = new Call(adapter, 0, Call.Priority.BATCH);
    models.get(model).score(new ScoreRequest(call, prompt, List.of(answer)));
  }
}
