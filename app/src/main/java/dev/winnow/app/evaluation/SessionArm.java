package dev.winnow.app.evaluation;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import dev.winnow.core.BadInputException;
import dev.winnow.core.evaluation.Design;
import dev.winnow.core.session.Labeling;
import dev.winnow.core.session.SessionSettings;
import dev.winnow.core.task.StopRules;
import java.util.HashMap;

/**
 * One way to run an evaluation's sessions.
 *
 * @param settings with a labeler that needs no person, and a number of steps as the only stop rule
 */
public record SessionArm(String name, SessionSettings settings) {
  public SessionArm {
    StopRules stop = settings.stop();
    checkArgument(
        stop != null && stop.steps() != null && stop.good() == null && stop.badRun() == null,
        "the arm %s must stop at a number of steps, and at nothing else",
        name);
    if (settings.labeling() instanceof Labeling.Human) {
      throw new BadInputException(
          "An evaluation needs a program to label. Use --labeler gold, qa, judge or a URL, or --taste.");
    }
  }

  Design.Arm described() {
    var pins = new HashMap<>(Pins.of(settings.proposer()));
    pins.put("method", settings.method().toString());
    pins.put("decoding", Ascii.toLowerCase(settings.decoding().method().name()));
    pins.put("seed", Long.toString(settings.seed()));
    return new Design.Arm(condition(settings.labeling()), name, pins);
  }

  static String condition(Labeling labeling) {
    return "Labeled by " + labeling.name();
  }
}
