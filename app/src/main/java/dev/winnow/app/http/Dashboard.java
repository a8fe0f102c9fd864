package dev.winnow.app.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import java.io.IOException;
import java.net.URL;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Serves a folder of the class path, and its {@code index.html} for the dashboard's own URLs. Names
 * in {@code assets} hold a hash of the content, so browsers may keep those files.
 */
record Dashboard(String folder) {
  static final String POLICY =
      "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none';"
          + " form-action 'self'; frame-ancestors 'none'";

  /** In index.html this becomes the nonce that lets the page's own code add style elements. */
  private static final String NONCE = "WINNOW_STYLE_NONCE";

  private static final String FILE = "(/[\\w-][\\w.-]*)*/[\\w-][\\w.-]*\\.(?!html$)\\w+";

  void serve(Context context) throws IOException {
    String path = context.path();
    if (path.startsWith("/api/")) {
      throw ApiException.notFound("route");
    }
    URL file = path.matches(FILE) ? find(path) : null;
    if (file != null) {
      String extension = path.substring(path.lastIndexOf('.') + 1);
      context.contentType(
          Objects.requireNonNullElse(
              ContentType.mimeTypeByExtension(extension), ContentType.OCTET_STREAM));
      if (path.startsWith("/assets/")) {
        context.header("Cache-Control", "max-age=31536000, immutable");
      }
      context.result(file.openStream());
      return;
    }
    URL index = find("/index.html");
    if (index == null || path.startsWith("/assets/")) {
      throw ApiException.notFound("page");
    }
    String nonce = UUID.randomUUID().toString();
    context.header("Content-Security-Policy", POLICY + "; style-src 'self' 'nonce-" + nonce + "'");
    context.html(Resources.toString(index, UTF_8).replace(NONCE, nonce));
  }

  private @Nullable URL find(String path) {
    return Dashboard.class.getResource("/" + folder + path);
  }
}
