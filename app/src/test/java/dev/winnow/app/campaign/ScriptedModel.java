package dev.winnow.app.campaign;

import dev.winnow.app.FakeModel;
import dev.winnow.core.BadInputException;
import dev.winnow.core.model.Call;
import dev.winnow.core.model.Completion;
import dev.winnow.core.model.ModelRef;
import dev.winnow.core.model.Proposal;
import dev.winnow.core.model.ProposeRequest;
import dev.winnow.core.model.SampleRequest;
import dev.winnow.core.model.Score;
import dev.winnow.core.model.ScoreRequest;
import dev.winnow.core.session.Layout;
import dev.winnow.core.text.Items;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Proposes a text's words that start with "zz", in their order. With {@link #LEARNT} it puts those
 * that start with "zzg" first, and finds them likelier.
 */
final class ScriptedModel extends FakeModel {
  static final ModelRef REF = new ModelRef("scripted", "1");
  static final String LEARNT = "learnt";
  private static final Pattern WORD = Pattern.compile("zz\\w+");

  /** It fails on a prompt that holds this. */
  volatile String poison = "zzfail";

  final Set<String> prompts = ConcurrentHashMap.newKeySet();
  private final boolean remembers;

  ScriptedModel(boolean remembers) {
    super(REF);
    this.remembers = remembers;
  }

  @Override
  public Proposal propose(ProposeRequest request) {
    String prompt = request.prompt().text();
    if (prompt.contains(poison)) {
      throw new BadInputException("The model refuses this one.");
    } else if (remembers) {
      prompts.add(prompt);
    }
    return new Proposal(
        WORD.matcher(prompt)
            .results()
            .map(MatchResult::group)
            .distinct()
            .filter(word -> !request.taken().contains(Items.key(word)))
            .map(
                word ->
                    new Proposal.Candidate(
                        word, Layout.completion(word), logProb(request.call(), word), false))
            .toList());
  }

  @Override
  public List<Completion> sample(SampleRequest request) {
    String item = WORD.matcher(request.prompt().text()).results().toList().getLast().group();
    return List.of(
        new Completion(
            "Which is number " + Integer.toHexString(item.hashCode()) + "?", -1, 2, true));
  }

  @Override
  public List<Score> score(ScoreRequest request) {
    return request.continuations().stream()
        .map(text -> new Score(List.of(logProb(request.call(), text.strip()))))
        .toList();
  }

  private static double logProb(Call call, String word) {
    return LEARNT.equals(call.adapter()) && word.startsWith("zzg") ? -1 : -2;
  }
}
