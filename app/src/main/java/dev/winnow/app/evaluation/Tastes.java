package dev.winnow.app.evaluation;

import com.google.common.base.Ascii;
import dev.winnow.core.BadInputException;
import dev.winnow.core.session.Labeling;
import dev.winnow.core.training.Taste;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The hidden tastes that a user named, singly or as a group. */
final class Tastes {
  private final Set<Taste> tastes = new LinkedHashSet<>();
  private final Map<String, List<String>> pools = new HashMap<>();

  Tastes(List<String> names) {
    names.forEach(name -> add(Ascii.toLowerCase(name.strip())));
  }

  List<Labeling> labelers() {
    return tastes.stream().map(Tastes::labeling).toList();
  }

  /** The conditions of each group that was named. */
  Map<String, List<String>> pools() {
    return pools;
  }

  private void add(String name) {
    Map<String, Taste> known = ArmText.choices(Taste.class);
    Taste taste = known.get(name);
    if (taste != null) {
      tastes.add(taste);
    } else if (name.equals("trained") || name.equals("unseen")) {
      List<Taste> group =
          known.values().stream()
              .filter(one -> Taste.TRAINED.contains(one) == name.equals("trained"))
              .toList();
      tastes.addAll(group);
      pools.put(
          "Mean of the " + name + " tastes",
          group.stream().map(one -> SessionArm.condition(labeling(one))).toList());
    } else {
      throw new BadInputException(
          "--taste %s is unknown. Give trained, unseen, or one of %s."
              .formatted(name, String.join(", ", known.keySet())));
    }
  }

  private static Labeling labeling(Taste taste) {
    return new Labeling.Liking(taste);
  }
}
