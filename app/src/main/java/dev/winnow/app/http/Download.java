package dev.winnow.app.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.net.PercentEscaper;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;

/** A file that is streamed to the client as it is written. */
public record Download(String filename, String contentType, Content content) {
  private static final PercentEscaper ESCAPER = new PercentEscaper(".-_", false);

  /** Writes the file, and leaves the stream open. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  public static Download text(String filename, String contentType, String text) {
    return new Download(
        filename, contentType + "; charset=utf-8", out -> out.write(text.getBytes(UTF_8)));
  }

  void send(Context context) {
    context.contentType(contentType);
    context.header(
        "Content-Disposition", "attachment; filename*=UTF-8''" + ESCAPER.escape(filename));
    try {
      content.writeTo(context.res().getOutputStream());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Breaks the connection, so that the client does not take a part for the whole. */
  static void abort(Context context, Throwable failure) {
    ServletContextRequest.getServletContextRequest(context.req())
        .getConnectionMetaData()
        .getConnection()
        .getEndPoint()
        .close(failure);
  }
}
