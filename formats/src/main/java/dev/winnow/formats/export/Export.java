package dev.winnow.formats.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.winnow.core.BadInputException;
import dev.winnow.core.campaign.LabeledText;
import dev.winnow.core.session.Label;
import dev.winnow.core.task.Task;
import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * One export, which is written as its documents are read.
 *
 * @param name the campaign's
 * @param rejected whether rejected items are written too
 * @param columns the names of the documents' metadata
 * @param texts gives each document to a reader
 */
public record Export(
    String name,
    Task task,
    ExportFormat format,
    boolean rejected,
    Supplier<List<String>> columns,
    Consumer<Consumer<LabeledText>> texts) {
  private static final Set<ExportFormat> WITH_LABELS =
      Set.of(ExportFormat.JSONL, ExportFormat.CSV, ExportFormat.HUGGINGFACE);

  /** Writes one format. */
  interface Layout {
    /** Returns how many records it wrote. */
    int write(LabeledText text) throws IOException;

    default void end() throws IOException {}
  }

  public Export {
    if (rejected && !WITH_LABELS.contains(format)) {
      throw new BadInputException(
          "Only jsonl, csv and huggingface can hold rejected items. Choose one of them.");
    } else if (format == ExportFormat.SQUAD
        && (task.content() == null || task.item() != Task.ItemKind.SPAN)) {
      throw new BadInputException(
          "SQuAD needs spans with questions, which the task %s does not give. Choose jsonl."
              .formatted(task.name()));
    } else if (format == ExportFormat.GIFT && task.content() == null) {
      throw new BadInputException(
          "GIFT needs questions, and the task %s has no 'content'. Choose jsonl."
              .formatted(task.name()));
    }
  }

  /**
   * Writes the file, which for a dataset is a zip, and counts its records. The stream stays open.
   */
  public long writeTo(OutputStream out) throws IOException {
    if (format != ExportFormat.HUGGINGFACE) {
      return records(out);
    }
    var zip = new ZipOutputStream(out);
    zip.setLevel(Deflater.BEST_SPEED);
    zip.putNextEntry(new ZipEntry(DatasetCard.FILE));
    zip.write(DatasetCard.of(name, task, columns.get()).getBytes(UTF_8));
    zip.putNextEntry(new ZipEntry(DatasetCard.DATA));
    long records = records(zip);
    zip.finish();
    return records;
  }

  /**
   * Writes a file or a dataset's folder, which appears only once it is whole. It replaces nothing.
   */
  public long writeTo(Path path) throws IOException {
    Path target = path.toAbsolutePath();
    Path parent = requireNonNullElse(target.getParent(), target);
    if (Files.exists(target)) {
      throw new BadInputException(path + " exists. Remove it, or give another name.");
    } else if (!Files.isDirectory(parent) || !Files.isWritable(parent)) {
      throw new BadInputException(
          path + " is in no folder that you can write to. Give another path.");
    }
    Path scratch = Files.createTempDirectory(parent, ".winnow-export");
    try {
      Path whole = scratch.resolve("whole");
      boolean folder = format == ExportFormat.HUGGINGFACE && !target.toString().endsWith(".zip");
      long records = folder ? writeFolder(whole) : writeFile(whole);
      Files.move(whole, target);
      return records;
    } finally {
      MoreFiles.deleteRecursively(scratch, RecursiveDeleteOption.ALLOW_INSECURE);
    }
  }

  private long writeFile(Path file) throws IOException {
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
      return writeTo(out);
    }
  }

  private long writeFolder(Path folder) throws IOException {
    Path data = folder.resolve(DatasetCard.DATA);
    MoreFiles.createParentDirectories(data);
    Files.writeString(folder.resolve(DatasetCard.FILE), DatasetCard.of(name, task, columns.get()));
    try (OutputStream out = Files.newOutputStream(data)) {
      return records(out);
    }
  }

  private long records(OutputStream stream) throws IOException {
    return records(new OutputStreamWriter(stream, UTF_8));
  }

  /** Writes the records alone, without a dataset's card, and counts them. */
  public long records(Writer text) throws IOException {
    Writer out = new BufferedWriter(text, 1 << 16);
    Layout layout =
        switch (format) {
          case JSONL, HUGGINGFACE -> new ItemLines(out, this);
          case CSV -> new ItemTable(out, this);
          case SQUAD -> new Squad(out);
          case PREFERENCES -> new Preferences(out, task);
          case GIFT -> new Gift(out, name);
        };
    var records = new AtomicLong();
    texts.accept(
        document -> {
          try {
            records.addAndGet(layout.write(document));
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
    layout.end();
    out.flush();
    return records.get();
  }

  List<LabeledText.Outcome> items(LabeledText text) {
    return rejected ? text.items() : text.labeled(Label.GOOD);
  }
}
