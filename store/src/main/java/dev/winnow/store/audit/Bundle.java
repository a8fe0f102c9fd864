package dev.winnow.store.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectReader;
import dev.winnow.core.BadInputException;
import dev.winnow.core.Json;
import dev.winnow.store.Database;
import dev.winnow.store.audit.Verification.Problem;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The record as JSON Lines, which verify with no database. The last line counts the entries. */
public final class Bundle {
  private static final String HEADER = "{\"bundle\":\"winnow\",\"version\":1}";
  private static final String FOOTER = "{\"entries\":";
  private static final ObjectReader ENTRIES =
      Json.MAPPER
          .readerFor(Entry.class)
          // A whole transcript is one string, which may be longer than Jackson allows by default.
          .with(
              new JsonFactoryBuilder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
                  .build())
          .with(
              DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
              DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  private final Writer out;
  private long entries;

  private Bundle(Writer out) {
    this.out = out;
  }

  /** Writes some streams, or the whole record with its seals if none is given. */
  public static void write(Database database, List<UUID> streams, Writer out) {
    var bundle = new Bundle(out);
    bundle.writeLine(HEADER);
    Scan.read(database, streams, bundle::writeEntry);
    bundle.writeLine(footer(bundle.entries));
  }

  /** Checks a bundle, and with it a seal's digest that was kept elsewhere. */
  public static Verification verify(Path file, @Nullable String seal) {
    var verifier = new Verifier(seal);
    try (var lines = new BufferedReader(new InputStreamReader(Files.newInputStream(file), UTF_8))) {
      readHeader(file, lines);
      readEntries(lines, verifier);
    } catch (IOException e) {
      throw new BadInputException("Cannot read %s. Check the path.".formatted(file), e);
    }
    return verifier.finish();
  }

  /** Reads a fixed length, since another kind of file may be one vast line. */
  private static void readHeader(Path file, BufferedReader lines) throws IOException {
    for (int i = 0; i < HEADER.length(); i++) {
      if (lines.read() != HEADER.charAt(i)) {
        throw new BadInputException(
            "%s is not a bundle of this version of Winnow. `winnow audit export` writes one."
                .formatted(file));
      }
    }
    lines.readLine();
  }

  private static void readEntries(BufferedReader lines, Verifier verifier) throws IOException {
    long entries = 0;
    String line = lines.readLine();
    for (; line != null && !line.startsWith(FOOTER); line = lines.readLine()) {
      entries++;
      try {
        verifier.add(ENTRIES.readValue(line));
      } catch (JsonProcessingException | RuntimeException _) {
        // Well-formed JSON can still be damaged, such as by a null where none may be.
        verifier.report(Problem.of("Line %d of the bundle is damaged.".formatted(entries + 1)));
      }
    }
    if (!footer(entries).equals(line) || !lines.lines().allMatch(String::isBlank)) {
      verifier.report(Problem.of("The bundle has lost or gained lines."));
    }
  }

  private static String footer(long entries) {
    return FOOTER + entries + "}";
  }

  private void writeEntry(Entry entry) {
    entries++;
    writeLine(Json.write(entry));
  }

  private void writeLine(String line) {
    try {
      out.append(line).append('\n');
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
