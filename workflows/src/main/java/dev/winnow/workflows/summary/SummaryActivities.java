package dev.winnow.workflows.summary;

import io.temporal.activity.ActivityInterface;
import java.util.List;
import java.util.UUID;

/** The steps of a summary. Each records what it finishes, and skips what is recorded. */
@ActivityInterface(namePrefix = "Summary")
public interface SummaryActivities {
  /** Returns the segments that lack their candidates. */
  List<Integer> segment(UUID run);

  void generate(UUID run, int segment);

  void search(UUID run);

  void refine(UUID run);
}
