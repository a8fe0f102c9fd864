package dev.winnow.core.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Splitter;
import com.google.common.collect.Sets;
import com.google.common.hash.Hashing;
import dev.winnow.core.session.Line;
import dev.winnow.core.text.Items;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Says when two accepted items are nearly the same. */
public final class NearDuplicates {
  private static final double SHARED_WORDS = 0.75;

  private NearDuplicates() {}

  /** For two items of one document: the items, or their contents, share most of their words. */
  public static boolean alike(Line one, Line other) {
    return alike(one.item(), other.item())
        || (one.content() != null
            && other.content() != null
            && alike(one.content(), other.content()));
  }

  /** Equal for the same content in any document, whatever its case and punctuation. */
  public static @Nullable Long contentKey(@Nullable String content) {
    String key = content == null ? "" : Items.key(content);
    return key.isEmpty() ? null : Hashing.murmur3_128().hashString(key, UTF_8).asLong();
  }

  private static boolean alike(String one, String other) {
    Set<String> first = words(one);
    Set<String> second = words(other);
    return Sets.intersection(first, second).size()
        >= SHARED_WORDS * Sets.union(first, second).size();
  }

  private static Set<String> words(String text) {
    return Splitter.on(' ').splitToStream(Items.key(text)).collect(toSet());
  }
}
