package dev.winnow.app.evaluation;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import dev.winnow.core.evaluation.Design;
import dev.winnow.core.model.ModelRef;
import dev.winnow.core.session.Pinned;
import dev.winnow.core.summary.SummarySettings;
import dev.winnow.core.summary.SummarySettings.Method;
import dev.winnow.core.summary.SummarySettings.Reward;
import dev.winnow.core.summary.SummarySettings.Tuning;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One way to summarize an evaluation's meetings.
 *
 * @param model as the user wrote it
 */
record SummaryArm(String name, Method method, String model, boolean check, Tuning tuning) {
  private static final List<String> KEYS =
      List.of("model", "check", "overlap", "segment", "simulations", "reward");
  private static final Map<String, Boolean> SWITCH = ImmutableMap.of("on", true, "off", false);
  private static final int MOST = 32_768;

  static SummaryArm parse(String text, String usualModel) {
    ArmText arm = ArmText.parse(text, KEYS);
    Tuning usual = Tuning.DEFAULTS;
    int segment = arm.number("segment", MOST).orElse(usual.segment());
    return new SummaryArm(
        arm.name(),
        arm.choose(arm.head(), ArmText.choices(Method.class)),
        arm.value("model").orElse(usualModel),
        arm.value("check", SWITCH).orElse(true),
        new Tuning(
            arm.value("reward", ArmText.choices(Reward.class)).orElse(usual.reward()),
            usual.candidates(),
            arm.number("simulations", MOST).orElse(usual.simulations()),
            segment,
            arm.number("overlap", MOST).orElse(segment * usual.overlap() / usual.segment()),
            usual.temperature()));
  }

  /** The arms, then each without the sentence check, then the first without overlap. */
  static List<SummaryArm> withAblations(List<SummaryArm> arms) {
    List<SummaryArm> all = new ArrayList<>(arms);
    Stream.concat(
            arms.stream().map(SummaryArm::unchecked), Stream.of(arms.getFirst().withoutOverlap()))
        .filter(added -> arms.stream().noneMatch(arm -> arm.named(added.name).equals(added)))
        .forEach(all::add);
    return all;
  }

  SummarySettings settings(@Nullable Integer words, long seed) {
    return new SummarySettings(method, null, words, false, check, seed, tuning);
  }

  Design.Arm described(ModelRef pinned) {
    var pins = new HashMap<>(Pins.of(new Pinned(pinned, null)));
    pins.put("method", Ascii.toLowerCase(method.name()));
    return new Design.Arm("", name, pins);
  }

  private SummaryArm named(String other) {
    return new SummaryArm(other, method, model, check, tuning);
  }

  private SummaryArm unchecked() {
    return new SummaryArm(name + ",check=off", method, model, false, tuning);
  }

  private SummaryArm withoutOverlap() {
    var none =
        new Tuning(
            tuning.reward(),
            tuning.candidates(),
            tuning.simulations(),
            tuning.segment(),
            0,
            tuning.temperature());
    return new SummaryArm(name + ",overlap=0", method, model, check, none);
  }
}
