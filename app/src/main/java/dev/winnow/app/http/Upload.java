package dev.winnow.app.http;

import com.google.common.io.ByteStreams;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.winnow.core.BadInputException;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/**
 * A file sent as the request's whole body, with its name in the query's {@code filename}. It is
 * streamed to a private folder, under that name, and deleted when the handler returns.
 */
public record Upload(Path file) {
  static final String NAME = "filename";
  private static final long MOST_BYTES = 2L << 30;
  private static final int LONGEST_NAME = 255;

  static void receive(Context context, Consumer<Upload> handler) {
    String name = name(context);
    Wire.checkSize(context.req().getContentLengthLong(), MOST_BYTES);
    try {
      Path folder = Files.createTempDirectory("winnow-upload");
      try {
        Path file = folder.resolve(name);
        var content = ByteStreams.limit(context.req().getInputStream(), MOST_BYTES + 1);
        Wire.checkSize(Files.copy(content, file), MOST_BYTES);
        handler.accept(new Upload(file));
      } catch (BadInputException e) {
        throw new BadInputException(String.valueOf(e.getMessage()).replace(folder + "/", ""));
      } finally {
        MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String name(Context context) {
    String name = context.queryParam(NAME);
    if (name == null
        || !name.matches("(?!\\.*$)[^/\\\\\\p{Cntrl}]+")
        || name.getBytes(StandardCharsets.UTF_8).length > LONGEST_NAME) {
      throw new BadInputException(
          "Give the file's name, with no folder, in the query: ?filename=notes.txt.");
    }
    return name;
  }
}
