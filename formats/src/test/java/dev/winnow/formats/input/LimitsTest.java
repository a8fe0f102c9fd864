package dev.winnow.formats.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.core.BadInputException;
import dev.winnow.formats.document.Documents;
import dev.winnow.formats.document.ReadOptions;
import dev.winnow.formats.transcript.Transcripts;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.DeflaterOutputStream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Each stated limit, in a process with 512 MB of heap and a minute of CPU time for all the files.
 */
class LimitsTest {
  private final Map<Path, String> expected = new LinkedHashMap<>();

  @TempDir Path folder;

  /** Prints a line for each file. Those named "meeting" are read as transcripts. */
  static final class Reader {
    private Reader() {}

    public static void main(String[] files) {
      for (String file : files) {
        try {
          System.out.println("read " + count(Path.of(file)));
        } catch (BadInputException e) {
          System.out.println(e.getMessage());
        }
      }
    }

    private static long count(Path file) {
      if (file.getFileName().toString().startsWith("meeting")) {
        return Transcripts.read(file).size();
      }
      try (var documents = Documents.read(file, ReadOptions.DEFAULT)) {
        return documents.count();
      }
    }
  }

  @Test
  void textAndTables() throws Exception {
    sparse("meeting.vtt", "", Limits.TRANSCRIPT_FILE_BYTES, "limit of 64 MB");
    sparse("huge.csv", "", Limits.FILE_BYTES, "limit of 16384 MB");
    add("meeting.txt", "a\n".repeat(7_000_000), "limit of 1000000 lines");
    add("meeting.csv", "speaker,text\n" + "a,b\n".repeat(7_000_000), "limit of 1000000 lines");
    add("meeting.jsonl", "{\"name\":1,\"text\":1}".repeat(3_000_000), "limit of 1000000 lines");
    add("long.txt", "word ".repeat(3_300_000), "limit of 16 million");
    add("row.csv", "id,text\n1,\"" + "word ".repeat(10_000_000), "the row is too long");
    add("row.json", "{\"text\":\"" + "word ".repeat(3_300_000) + "\"}", "is too long");
    add("wide.csv", "id,text\n" + ",".repeat(1_000_000), "the row is too long");
    add("deep.json", "{\"text\":" + "[".repeat(100_000), "limit of 100 levels");
    add("many.csv", "text\n" + "a\n".repeat(Limits.DOCUMENTS + 1), "limit of 3000000 rows");
    check();
  }

  @Test
  void officeFilesAndPdfs() throws Exception {
    String blanks = " ".repeat(Limits.PDF_STREAM_BYTES + 1);
    add("bomb.docx", Samples.word(blanks), "100 times its size");
    add("bomb.xlsx", Samples.workbook(blanks, Samples.row("text")), "100 times its size");
    add("deep.docx", Samples.word("<p>".repeat(200) + "</p>".repeat(200)), "damaged Office file");
    sparse("huge.pdf", "%PDF-", Limits.PDF_BYTES, "limit of 512 MB");
    add("pages.pdf", new Pdfs().pages(Limits.PDF_PAGES, "").bytes(), "limit of 10000 pages");
    add("bomb.pdf", new Pdfs().pages(1, blanks).bytes(), "limit of 64 MB");
    add("locked.pdf", new Pdfs().pages(1, blanks).locked().bytes(), "limit of 64 MB");
    add("index.pdf", withIndex(blanks), "limit of 64 MB");
    Pdfs twice = new Pdfs();
    var filters = new COSArray(List.of(COSName.RUN_LENGTH_DECODE, COSName.FLATE_DECODE));
    add("twice.pdf", twice.pages(1, twice.stream(blanks, filters)).bytes(), "limit of 64 MB");
    add("shared.pdf", new Pdfs().pages(9000, " ".repeat(1 << 20)).bytes(), "100 times its size");
    Pdfs nested = new Pdfs().form("A", " ".repeat(1 << 20) + "/A Do /A Do").pages(1, "/A Do");
    add("nested.pdf", nested.bytes(), "100 times its size");
    String crowded = "BT /F 1 Tf (" + "a".repeat(5_000_000) + ") Tj ET";
    add("crowded.pdf", new Pdfs().pages(1, crowded).bytes(), "200000 characters a page");
    check();
  }

  /** A PDF whose cross-reference stream, which is read before any page, holds this. */
  private static byte[] withIndex(String content) throws IOException {
    var packed = new ByteArrayOutputStream();
    try (var out = new DeflaterOutputStream(packed)) {
      out.write(content.getBytes(ISO_8859_1));
    }
    return """
    %%PDF-1.5
    1 0 obj
    <</Type/XRef/Size 1/W[1 1 1]/Filter/FlateDecode/Length %d>>
    stream
    %s
    endstream
    endobj
    startxref
    9
    %%%%EOF
    """
        .formatted(packed.size(), packed.toString(ISO_8859_1))
        .getBytes(ISO_8859_1);
  }

  private void add(String name, String content, String message) {
    add(name, content.getBytes(UTF_8), message);
  }

  private void add(String name, byte[] content, String message) {
    expected.put(Samples.write(folder.resolve(name), content), message);
  }

  private void sparse(String name, String start, long limit, String message) throws IOException {
    add(name, start, message);
    try (var file = new RandomAccessFile(folder.resolve(name).toFile(), "rw")) {
      file.setLength(limit + 1);
    }
  }

  private void check() throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                "sh",
                "-c",
                "ulimit -t 60 && exec \"$@\"",
                "sh",
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx512m",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                Reader.class.getName()));
    expected.keySet().forEach(file -> command.add(file.toString()));
    Path out = folder.resolve("out");
    Path err = folder.resolve("err");
    Process reader =
        new ProcessBuilder(command)
            .redirectOutput(out.toFile())
            .redirectError(err.toFile())
            .start();
    assertThat(reader.waitFor()).as(Files.readString(out) + Files.readString(err)).isZero();
    assertThat(Files.readAllLines(out))
        .zipSatisfy(
            expected.entrySet(),
            (line, file) -> assertThat(line).contains(file.getKey().toString(), file.getValue()));
  }
}
