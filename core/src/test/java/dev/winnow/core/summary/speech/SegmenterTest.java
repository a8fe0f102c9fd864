package dev.winnow.core.summary.speech;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.core.text.Turn;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class SegmenterTest {
  private static final int SIZE = 128;

  @Property(tries = 150, seed = "1")
  void keepsEveryWordInOrderAndNoWindowIsTooLarge(
      @ForAll @Size(min = 1, max = 25) List<@IntRange(min = 1, max = 400) Integer> lengths,
      @ForAll @IntRange(max = SIZE / 4) int overlap) {
    List<Turn> turns = turns(lengths);
    List<List<Passage>> windows = cut(turns, overlap);

    assertThat(
            windows.stream()
                .flatMap(List::stream)
                .distinct()
                .map(Passage::text)
                .collect(joining(" ")))
        .isEqualTo(turns.stream().map(Turn::text).collect(joining(" ")));
    assertThat(windows).allMatch(window -> tokens(Passage.render(window)) <= SIZE);
  }

  @Property(tries = 100, seed = "2")
  void cutsBetweenShortTurns(
      @ForAll @Size(min = 1, max = 40) List<@IntRange(min = 1, max = 55) Integer> lengths) {
    List<List<Passage>> windows = cut(turns(lengths), 0);

    assertThat(windows.stream().flatMap(w -> w.stream().map(Passage::turn).distinct()))
        .doesNotHaveDuplicates()
        .hasSize(lengths.size());
  }

  @Test
  void windowsOverlapAndTheLastIsNoScrap() {
    List<List<Passage>> windows = cut(turns(Collections.nCopies(14, 9)), 20);

    assertThat(windows).extracting(List::size).containsExactly(8, 8);
    assertThat(windows.get(1).subList(0, 2)).isEqualTo(windows.get(0).subList(6, 8));
  }

  @Test
  void cutsATurnWithoutBlanksBetweenCharacters() {
    String text = "会😀".repeat(2_000);
    var windows = Segmenter.cut(List.of(new Passage(0, null, text)), SIZE, 0, String::length);

    assertThat(windows.stream().flatMap(List::stream).map(Passage::text))
        .allMatch(part -> part.codePoints().allMatch(c -> c == '会' || c == 0x1F600));
    assertThat(windows.stream().flatMap(List::stream).map(Passage::text).collect(joining()))
        .isEqualTo(text);
  }

  private static List<List<Passage>> cut(List<Turn> turns, int overlap) {
    return Segmenter.cut(
        Speech.passages(turns, Language.ENGLISH), SIZE, overlap, SegmenterTest::tokens);
  }

  private static List<Turn> turns(List<Integer> lengths) {
    return IntStream.range(0, lengths.size())
        .mapToObj(
            turn ->
                new Turn(
                    "Voice" + turn % 3,
                    null,
                    IntStream.range(0, lengths.get(turn))
                        .mapToObj(i -> "w" + i)
                        .collect(joining(" "))))
        .toList();
  }

  private static int tokens(String text) {
    return text.strip().split("\\s+", -1).length;
  }
}
