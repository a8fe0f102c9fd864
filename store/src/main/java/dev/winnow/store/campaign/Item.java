package dev.winnow.store.campaign;

import dev.winnow.core.session.Label;
import dev.winnow.core.session.Origin;
import dev.winnow.core.session.Span;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A labeled item of a campaign, with its words after any edit or correction.
 *
 * @param id as in exports
 * @param number orders the campaign's items; a list goes on from it
 * @param document the document's number in the campaign
 * @param label the first labeler's
 * @param accepted whether exports have it: by the ruling, or else by the first label
 * @param twin an accepted item that it nearly repeats
 */
public record Item(
    String id,
    long number,
    UUID session,
    int step,
    long document,
    String documentId,
    String item,
    @Nullable String content,
    @Nullable Span span,
    Origin origin,
    Label label,
    @Nullable String reason,
    String labeler,
    Instant at,
    @Nullable String adapter,
    List<Opinion> opinions,
    boolean disputed,
    @Nullable Label ruling,
    @Nullable String ruledBy,
    boolean gold,
    boolean accepted,
    @Nullable Twin twin) {
  /** A blind label by somebody else, as a second opinion or on a gold item. */
  public record Opinion(String by, Label label, boolean gold) {}

  /** Another item, to show beside this one. */
  public record Twin(String id, String item, @Nullable String content) {}
}
