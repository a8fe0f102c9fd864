package dev.winnow.core.summary;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.winnow.core.model.ModelRef;
import dev.winnow.core.summary.Review.Standing;
import dev.winnow.core.summary.check.Fault;
import dev.winnow.core.summary.search.Search;
import dev.winnow.core.text.Turn;
import java.util.List;
import java.util.NavigableMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One version of a summary. As JSON it is the line that {@code summarize --json} prints.
 *
 * @param id the transcript's id
 * @param summary the sentences of the first section, joined
 * @param reward of the chosen path, from -1 to 1
 * @param cited the turns that the sentences cite, by their index
 * @param failed the sentences that failed the check
 */
public record Summary(
    String id,
    UUID run,
    String summary,
    double reward,
    List<Part> segments,
    List<Sentence> sentences,
    NavigableMap<Integer, Turn> cited,
    List<Failed> failed,
    int version,
    boolean approved,
    String language,
    ModelRef model,
    SummarySettings settings,
    @JsonIgnore List<Search.Node> tree) {

  /**
   * A segment with its candidates.
   *
   * @param chosen an index into {@code candidates}, as are those of the other two lists
   */
  public record Part(
      List<String> candidates,
      int chosen,
      List<Double> rewards,
      List<Standing> standings,
      int firstTurn,
      int lastTurn) {}

  /**
   * A sentence that failed the check.
   *
   * @param rewrite what was written in its place and passed, or null if it was left out
   */
  public record Failed(String text, @Nullable Fault fault, @Nullable String rewrite) {}
}
