package dev.winnow.engine.remote;

import dev.winnow.core.model.Call;
import dev.winnow.core.model.Decoding;
import dev.winnow.core.model.Prompt;
import dev.winnow.core.model.ProposeRequest;
import dev.winnow.core.model.SampleRequest;
import dev.winnow.core.model.Sampling;
import java.util.List;
import java.util.Set;

final class Requests {
  static final Call CALL = new Call(null, -7, Call.Priority.BATCH);

  private Requests() {}

  static SampleRequest samples(Prompt prompt, int count, String... stops) {
    return new SampleRequest(CALL, prompt, new Sampling(1, 0, 0.9), count, 8, List.of(stops));
  }

  static ProposeRequest items(Prompt prompt, String spansOf, String... taken) {
    return new ProposeRequest(CALL, prompt, Decoding.SAMPLE, Set.of(taken), spansOf, 1);
  }
}
