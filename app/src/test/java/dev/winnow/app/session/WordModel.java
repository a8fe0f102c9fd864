package dev.winnow.app.session;

import dev.winnow.app.FakeModel;
import dev.winnow.core.BadInputException;
import dev.winnow.core.model.Completion;
import dev.winnow.core.model.ModelRef;
import dev.winnow.core.model.Proposal;
import dev.winnow.core.model.Proposal.Candidate;
import dev.winnow.core.model.ProposeRequest;
import dev.winnow.core.model.SampleRequest;
import dev.winnow.core.model.Score;
import dev.winnow.core.model.ScoreRequest;
import dev.winnow.core.session.Layout;
import dev.winnow.core.text.Items;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Proposes the words of a prompt that start with "zz", in their order. It fails on "zzfail". */
final class WordModel extends FakeModel {
  static final ModelRef REF = new ModelRef("words", "1");

  private static final Pattern WORD = Pattern.compile("zz\\w+");

  volatile double score = -1;

  WordModel() {
    super(REF);
  }

  @Override
  public Proposal propose(ProposeRequest request) {
    List<String> words =
        WORD.matcher(request.prompt().text()).results().map(MatchResult::group).toList();
    if (words.contains("zzfail")) {
      throw new BadInputException("The model refuses this one.");
    }
    Stream<Candidate> best =
        words.stream()
            .filter(word -> !request.taken().contains(Items.key(word)))
            .limit(1)
            .map(word -> new Candidate(word, Layout.completion(word), -1, false));
    Stream<Candidate> repeat =
        words.stream().limit(1).map(word -> new Candidate(word, Layout.completion(word), -2, true));
    return new Proposal(Stream.concat(best, repeat).toList());
  }

  @Override
  public List<Completion> sample(SampleRequest request) {
    return List.of(new Completion("Which?", -1, 2, true));
  }

  @Override
  public List<Score> score(ScoreRequest request) {
    return request.continuations().stream().map(_ -> new Score(List.of(score))).toList();
  }
}
