package dev.winnow.engine.remote;

import static dev.winnow.engine.remote.Requests.CALL;
import static dev.winnow.engine.remote.Requests.samples;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.winnow.core.BadInputException;
import dev.winnow.core.model.Message;
import dev.winnow.core.model.Prompt;
import dev.winnow.core.model.SampleRequest;
import dev.winnow.core.model.Sampling;
import dev.winnow.core.model.ScoreRequest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/** Needs the URL of an Ollama that runs SmolLM2-135M-Instruct. */
@EnabledIfEnvironmentVariable(named = "WINNOW_TEST_OLLAMA", matches = ".+")
class RealOllamaTest {
  private final RemoteModel model =
      RemoteModel.open(RemoteModel.pin(System.getenv("WINNOW_TEST_OLLAMA")).ref());
  private final Prompt asked = model.chat(List.of(Message.user("What is the capital of France?")));

  @Test
  void answersAndWeighsOptions() {
    var greedy = new SampleRequest(CALL, asked, Sampling.GREEDY, 1, 8, List.of());
    assertThat(model.sample(greedy).getFirst().text()).contains("Paris");
    assertThat(model.weigh(new ScoreRequest(CALL, asked, List.of("The", "I"))).getFirst())
        .isGreaterThan(0.5);
    assertThat(model.info().parameters()).isEqualTo(134_515_008);
  }

  @Test
  void aCachedPromptCountsAsRead() {
    assertThat(model.sample(samples(asked.plus("It is"), 2)))
        .hasSize(2)
        .allMatch(text -> text.logProb() < 0);
  }

  /** Each digit is a token, so the estimate admits this prompt. */
  @Test
  void aPromptThatDoesNotFitIsRefusedAndNotCut() {
    Prompt digits = model.chat(List.of(Message.user("7".repeat(2 * model.info().contextTokens()))));
    assertThatThrownBy(() -> model.sample(samples(digits, 1)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("400");
  }
}
