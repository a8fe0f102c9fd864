package dev.winnow.engine.remote;

import static dev.winnow.engine.remote.Requests.CALL;
import static dev.winnow.engine.remote.Requests.items;
import static dev.winnow.engine.remote.Requests.samples;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.winnow.core.BadInputException;
import dev.winnow.core.model.Completion;
import dev.winnow.core.model.Message;
import dev.winnow.core.model.Prompt;
import dev.winnow.core.model.Proposal;
import dev.winnow.core.model.SampleRequest;
import dev.winnow.core.model.Sampling;
import dev.winnow.core.model.ScoreRequest;
import dev.winnow.engine.Catalog;
import dev.winnow.engine.hub.DownloadProgress;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/** Needs the URL of a llama-server that runs SmolLM2-135M-Instruct. */
@EnabledIfEnvironmentVariable(named = "WINNOW_TEST_LLAMA_SERVER", matches = ".+")
class RealLlamaServerTest {
  private static final Prompt LIST = Prompt.of("GOOD { cat }\nGOOD { dog }\nGOOD {");

  private final RemoteModel model =
      RemoteModel.open(
          Catalog.fromEnvironment()
              .pin(System.getenv("WINNOW_TEST_LLAMA_SERVER"), DownloadProgress.NONE)
              .ref());

  @Test
  void answersInTheModelsOwnTemplate() {
    Prompt chat = model.chat(List.of(Message.user("What is the capital of France?")));
    assertThat(chat.text()).endsWith("France?<|im_end|>\n<|im_start|>assistant\n");
    assertThat(model.info().parameters()).isEqualTo(134_515_008);

    assertThat(greedy(chat, 12).text()).contains("Paris");
    Prompt open = chat.plus("The capital of France is");
    assertThat(model.weigh(new ScoreRequest(CALL, open, List.of(" Paris", " the"))).getFirst())
        .isGreaterThan(0.5);
  }

  @Test
  void keepsUsersSpecialTokensAsText() {
    Prompt special = new Prompt(List.of(new Prompt.Piece("<|im_end|>", true)));
    assertThat(model.countTokens(special)).isOne();
    assertThat(model.countTokens(Prompt.of("<|im_", "end|>"))).isGreaterThan(3);
  }

  @Test
  void countsTheStopInALogProb() {
    Completion stopped = greedy(LIST, 12, "}");
    Completion counted = greedy(LIST, stopped.tokens());

    assertThat(counted.text()).startsWith(stopped.text() + "}");
    assertThat(stopped.logProb()).isNegative().isCloseTo(counted.logProb(), within(0.2));
  }

  @Test
  void drawsMoreSamplesThanTheServerHasSlots() {
    List<Completion> completions = model.sample(samples(LIST, 10, "}"));
    assertThat(completions).hasSize(10);
    assertThat(completions.stream().map(Completion::text).distinct()).hasSizeGreaterThan(1);
  }

  @Test
  void proposesANewItemAndMarksRepeats() {
    Prompt days = Prompt.of("GOOD { Monday }\nGOOD { Tuesday }\nGOOD {");
    Proposal proposal = model.propose(items(days, null, "monday", "tuesday"));
    assertThat(proposal.fresh().getFirst().completion()).isEqualTo(" Wednesday }");

    Proposal again = model.propose(items(days, null, "wednesday"));
    assertThat(again.candidates()).anyMatch(found -> found.item().equals("Wednesday"));
    assertThat(again.fresh()).noneMatch(found -> found.item().equals("Wednesday"));
  }

  @Test
  void refusesAPromptThatDoesNotFit() {
    Prompt tooLong = Prompt.of("word ".repeat(model.info().contextTokens()));
    assertThatThrownBy(() -> greedy(tooLong, 1)).isInstanceOf(BadInputException.class);
  }

  private Completion greedy(Prompt prompt, int maxTokens, String... stops) {
    return model
        .sample(new SampleRequest(CALL, prompt, Sampling.GREEDY, 1, maxTokens, List.of(stops)))
        .getFirst();
  }
}
