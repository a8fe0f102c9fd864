package dev.winnow.core.summary;

/**
 * How a meeting was cut.
 *
 * @param segments none if the meeting does not mention the query
 * @param spokenWords in the passages, fillers apart
 * @param words the length that the summary aims at
 */
public record Outline(int segments, int spokenWords, int words) {
  static Outline of(int segments, int spokenWords, SummarySettings settings) {
    Integer asked = settings.words();
    return new Outline(
        segments, spokenWords, asked == null ? (int) Math.ceil(3 * Math.sqrt(spokenWords)) : asked);
  }

  /** Candidates say more than the summary needs, since the check takes some away. */
  int candidateWords(int segmentWords) {
    int share = Math.clamp(3L * words / (2L * segments), 70, 200);
    return Math.max(20, Math.min(share, segmentWords / 2));
  }
}
