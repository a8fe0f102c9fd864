package dev.winnow.formats.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.util.HashMap;
import java.util.Map;

/** Tells repeated ids apart: the second {@code a} becomes {@code a#2}. Keeps only their hashes. */
public final class UniqueIds {
  private final Map<Long, Integer> uses = new HashMap<>();

  public String claim(String id) {
    long hash = Hashing.murmur3_128().hashString(id, UTF_8).asLong();
    int use = uses.merge(hash, 1, Integer::sum);
    return use == 1 ? id : claim(id + "#" + use);
  }

  public int size() {
    return uses.size();
  }
}
