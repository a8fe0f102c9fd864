package dev.winnow.store.audit;

import dev.winnow.store.audit.Verification.Problem;
import dev.winnow.store.chain.Digest;
import dev.winnow.store.chain.Hashes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Checks that each seal's digest covers its marks and the seal before it. */
final class SealCheck {
  private record Open(Entry.Seal seal, Digest digest) {}

  private final List<Open> seals = new ArrayList<>();
  private final Map<Integer, Digest> digests = new HashMap<>();
  private final SortedSet<Integer> missing = new TreeSet<>();

  void add(Entry.Seal seal) {
    String previous = seals.isEmpty() ? null : seals.getLast().seal().digest();
    Digest digest = Hashes.seal(previous, seal.number(), seal.at());
    seals.add(new Open(seal, digest));
    digests.put(seal.number(), digest);
  }

  void add(Entry.Mark mark) {
    Digest digest = digests.get(mark.seal());
    if (digest == null) {
      missing.add(mark.seal());
    } else {
      Hashes.mark(digest, mark.stream(), mark.length(), mark.hash());
    }
  }

  int count() {
    return seals.size();
  }

  List<Problem> finish(@Nullable String kept) {
    List<Problem> problems = new ArrayList<>();
    missing.forEach(number -> problems.add(Problem.of("Seal %d is missing.".formatted(number))));
    for (Open open : seals) {
      if (!open.digest().finish().equals(open.seal().digest())) {
        problems.add(
            Problem.of(
                "Seal %d was altered: a stream that it covered was dropped or rewritten."
                    .formatted(open.seal().number())));
      }
    }
    if (kept != null && seals.stream().noneMatch(open -> kept.equals(open.seal().digest()))) {
      problems.add(
          Problem.of(
              "The record holds no seal %s: it was rewritten or rolled back, or is another record."
                  .formatted(kept)));
    }
    return problems;
  }
}
