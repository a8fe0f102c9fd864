package dev.winnow.formats.export;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.winnow.core.Json;
import dev.winnow.core.campaign.LabeledText;
import dev.winnow.core.session.Label;
import dev.winnow.core.task.Task;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

/** Pairs of an accepted and a rejected item of one document. The fewer kind is used in turn. */
record Preferences(Writer out, Task task) implements Export.Layout {
  private record Pair(
      String prompt,
      String chosen,
      String rejected,
      String id,
      @JsonProperty("rejected_id") String rejectedId,
      String document) {}

  @Override
  public int write(LabeledText text) throws IOException {
    List<LabeledText.Outcome> good = text.labeled(Label.GOOD);
    List<LabeledText.Outcome> bad = text.labeled(Label.BAD);
    int pairs = good.isEmpty() || bad.isEmpty() ? 0 : Math.max(good.size(), bad.size());
    String prompt = task.instruction() + "\n\n" + text.document().text() + "\n\n";
    for (int i = 0; i < pairs; i++) {
      LabeledText.Outcome chosen = good.get(i % good.size());
      LabeledText.Outcome rejected = bad.get(i % bad.size());
      out.write(
          Json.write(
                  new Pair(
                      prompt,
                      words(chosen),
                      words(rejected),
                      chosen.id().toString(),
                      rejected.id().toString(),
                      text.document().id()))
              + "\n");
    }
    return pairs;
  }

  private static String words(LabeledText.Outcome item) {
    return item.content() == null ? item.item() : item.item() + "\n" + item.content();
  }
}
