package dev.winnow.app.evaluation;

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
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Proposes the words of a text that start with "qq", in their order, but from the end once it has
 * been shown one of them as BAD.
 */
class ReadingModel extends FakeModel {
  private static final Pattern WORD = Pattern.compile("qq\\w+");

  final AtomicInteger proposals = new AtomicInteger();
  volatile String refused = "nothing to refuse";

  ReadingModel() {
    super(new ModelRef("reading", "1"));
  }

  @Override
  public Proposal propose(ProposeRequest request) {
    String prompt = request.prompt().text();
    if (prompt.contains(refused)) {
      throw new BadInputException("The model refuses this one.");
    }
    proposals.incrementAndGet();
    List<String> words = WORD.matcher(prompt).results().map(MatchResult::group).distinct().toList();
    return new Proposal(
        (prompt.contains("BAD { qq") ? words.reversed() : words)
            .stream()
                .filter(word -> !request.taken().contains(Items.key(word)))
                .limit(request.count())
                .map(word -> new Candidate(word, Layout.completion(word), -1, false))
                .toList());
  }

  @Override
  public List<Completion> sample(SampleRequest request) {
    return List.of(new Completion("Which fox?", -1, 2, true));
  }

  @Override
  public List<Score> score(ScoreRequest request) {
    return request.continuations().stream().map(_ -> new Score(List.of(-1.0))).toList();
  }
}
