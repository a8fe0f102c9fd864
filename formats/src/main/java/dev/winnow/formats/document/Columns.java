package dev.winnow.formats.document;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ImmutableList;
import com.google.common.hash.Hashing;
import dev.winnow.formats.input.Cells;
import dev.winnow.formats.input.Row;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the text, id and gold columns of a row. Not thread safe. */
final class Columns {
  private static final List<String> TEXT =
      List.of(
          "abstract",
          "content",
          "contents",
          "body",
          "context",
          "passage",
          "document",
          "article",
          "paragraph",
          "story",
          "storysection",
          "fulltext",
          "pagecontent",
          "sentence");
  private static final List<String> ID = List.of("id", "docid", "documentid", "uid", "uuid");
  private static final List<String> GOLD =
      List.of("keyword", "keyphrases", "authorkeywords", "gold", "answers", "answer");
  private static final int NAME_CHARACTERS = 30;
  private static final int ID_CHARACTERS = 1000;

  /** The columns of one row, by the names that it has for them. */
  record Choice(
      String text,
      @Nullable String title,
      @Nullable String id,
      @Nullable String gold,
      List<String> others) {
    /** Empty when the row has none. An abstract gets its title in front, as in KP20k. */
    String text(Row row) {
      JsonNode value = row.fields().path(text);
      if (value.isContainerNode()) {
        throw new BadRowException("\"" + text + "\" is a list or an object. Make it one string.");
      }
      String body = Cells.text(value);
      String heading = title == null ? "" : Cells.text(row.fields().path(title));
      if (heading.isEmpty() || body.isEmpty()) {
        return heading + body;
      }
      return heading
          + (".?!".contains(heading.substring(heading.length() - 1)) ? " " : ". ")
          + body;
    }

    String requireText(Row row) {
      String found = text(row);
      if (found.isEmpty()) {
        throw new BadRowException("\"" + text + "\" is empty. Fill it in, or delete the row.");
      }
      return found;
    }

    /** The row's own id or, with none, one that depends only on the text. */
    String id(Row row, String content) {
      String own = id == null ? "" : Cells.text(row.fields().path(id));
      if (own.length() > ID_CHARACTERS) {
        throw new BadRowException("the id is over " + ID_CHARACTERS + " characters. Shorten it.");
      }
      return own.isEmpty()
          ? Hashing.sha256().hashString(content, UTF_8).toString().substring(0, 16)
          : own;
    }
  }

  private final ReadOptions options;
  private final boolean hasOptions;
  private final Set<String> known;
  private List<String> lastNames = List.of();
  private @Nullable Choice lastChoice;

  /** For documents, whose columns the user can name. */
  Columns(ReadOptions options) {
    this(options, true, GOLD);
  }

  /** For a reader that has no options, and finds {@code otherKeys} by itself. */
  Columns(List<String> otherKeys) {
    this(ReadOptions.DEFAULT, false, otherKeys);
  }

  private Columns(ReadOptions options, boolean hasOptions, List<String> otherKeys) {
    this.options = options;
    this.hasOptions = hasOptions;
    Stream<String> named =
        Stream.of(
                options.textColumn(), options.idColumn(), options.goldColumn(), "text", "keywords")
            .filter(Objects::nonNull)
            .map(Cells::key);
    known =
        Stream.concat(named, Stream.of(TEXT, ID, otherKeys).flatMap(List::stream))
            .collect(Collectors.toUnmodifiableSet());
  }

  boolean isKnown(String key) {
    return known.contains(key);
  }

  boolean hasText(List<String> keys) {
    return options.textColumn() == null
        ? keys.stream().anyMatch(key -> key.equals("text") || TEXT.contains(key))
        : keys.contains(Cells.key(options.textColumn()));
  }

  Choice of(Row row) {
    List<String> names = ImmutableList.copyOf(row.fields().fieldNames());
    if (lastChoice == null || !names.equals(lastNames)) {
      lastChoice = choose(names, row);
      lastNames = names;
    }
    return lastChoice;
  }

  private Choice choose(List<String> names, Row row) {
    // The row that stands for a text file has its own names, whatever the tables beside it have.
    ReadOptions named = Sections.isProse(row) ? ReadOptions.DEFAULT : options;
    String text = find(names, named.textColumn(), "text", TEXT, "text");
    if (text == null) {
      throw new BadRowException("no column is called \"text\"" + listing(names) + fix("text"));
    }
    boolean titled = named.textColumn() == null && Cells.key(text).equals("abstract");
    String title = titled ? find(names, null, "title", List.of(), "text") : null;
    String id = find(names, named.idColumn(), "id", ID, "id");
    String gold = hasOptions ? find(names, named.goldColumn(), "keywords", GOLD, "gold") : null;
    List<String> taken = Arrays.asList(text, id, gold, Layouts.QUESTIONS);
    return new Choice(
        text, title, id, gold, names.stream().filter(name -> !taken.contains(name)).toList());
  }

  private @Nullable String find(
      List<String> names, @Nullable String asked, String usual, List<String> others, String role) {
    if (asked != null && names.contains(asked)) {
      return asked;
    }
    List<String> found = matching(names, List.of(asked == null ? usual : Cells.key(asked)));
    if (found.isEmpty() && asked != null) {
      throw new BadRowException(
          "no column is called \"" + asked + "\"" + listing(names) + fix(role));
    }
    if (found.isEmpty()) {
      found = matching(names, others);
    }
    if (found.size() > 1) {
      throw new BadRowException(
          "the %s could be in \"%s\".%s"
              .formatted(role, String.join("\" or \"", found), fix(role)));
    }
    return found.isEmpty() ? null : found.getFirst();
  }

  /** A table numbers a repeated name, so "text#2" is a second "text". */
  private static List<String> matching(List<String> names, List<String> keys) {
    return names.stream()
        .filter(name -> keys.contains(Cells.key(name.replaceFirst("#2$", ""))))
        .toList();
  }

  /** With no header the names are the first row's text, which a message must not quote. */
  private static String listing(List<String> names) {
    boolean areNames =
        !names.isEmpty() && names.stream().allMatch(name -> name.length() <= NAME_CHARACTERS);
    return areNames
        ? names.stream().limit(20).collect(joining(", ", " (there are: ", ")."))
        : ", or the header row is missing.";
  }

  private String fix(String role) {
    return hasOptions
        ? " Name the right one with --" + role + "-column."
        : " Call the right one \"" + role + "\".";
  }
}
