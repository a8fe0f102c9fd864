package dev.winnow.app.http;

import com.google.common.base.Ascii;
import dev.winnow.app.Settings;
import dev.winnow.core.BadInputException;
import io.javalin.http.Context;
import io.javalin.http.Cookie;
import io.javalin.http.SameSite;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The server as browsers see it: its address, its cookie, and the requests that are not its own.
 *
 * @param publicUrl where a proxy serves it; without one it answers only to loopback's names
 */
public record Site(@Nullable URI publicUrl) {
  public static final int USUAL_PORT = 8080;
  private static final Set<String> LOOPBACK = Set.of("localhost", "127.0.0.1", "[::1]");

  public Site {
    if (publicUrl != null
        && (publicUrl.getHost() == null
            || !publicUrl.toString().matches("https?://[^/@?#]+/?")
            || !(publicUrl.getScheme().equals("https")
                || LOOPBACK.contains(publicUrl.getHost())))) {
      throw malformed();
    }
  }

  /** The site at the URL that was given, or else at {@code WINNOW_PUBLIC_URL}, if any. */
  public static Site of(Settings settings, @Nullable String given) {
    Optional<String> url = Optional.ofNullable(given).or(() -> settings.get("WINNOW_PUBLIC_URL"));
    try {
      return new Site(url.map(URI::create).orElse(null));
    } catch (IllegalArgumentException _) {
      throw malformed();
    }
  }

  /** What links begin with, if the server listens on this port. */
  public URI address(int port) {
    return publicUrl != null ? publicUrl : URI.create("http://127.0.0.1:" + port);
  }

  /** What links begin with. */
  public URI address(Context context) {
    return publicUrl != null ? publicUrl : URI.create("http://" + context.host());
  }

  /** The secret in the browser's cookie. */
  public Optional<String> login(Context context) {
    return Optional.ofNullable(context.cookie(cookieName(context)));
  }

  /** Gives the browser a login that scripts cannot read and other sites cannot send. */
  public void setLogin(Context context, String secret, Duration life) {
    var cookie = new Cookie(cookieName(context), secret);
    cookie.setMaxAge(Math.toIntExact(life.toSeconds()));
    cookie.setHttpOnly(true);
    cookie.setSecure(isSecure());
    cookie.setSameSite(SameSite.STRICT);
    context.cookie(cookie);
  }

  boolean isSecure() {
    return publicUrl != null && publicUrl.getScheme().equals("https");
  }

  /** A foreign name that resolves to this server would make a stranger's page the same origin. */
  void checkHost(Context context) {
    String host = Ascii.toLowerCase(String.valueOf(context.host())).replaceFirst(":\\d+$", "");
    if (!LOOPBACK.contains(host)
        && !(publicUrl != null && Ascii.equalsIgnoreCase(host, publicUrl.getHost()))) {
      throw ApiException.forbidden(
          "This server does not answer to that host name. Start it with --public-url.");
    }
  }

  /**
   * Browsers say where a request comes from. Other clients do not, and hold no cookie by chance.
   */
  void checkOrigin(Context context) {
    String from = context.header("Sec-Fetch-Site");
    String origin = context.header("Origin");
    boolean own =
        from != null
            ? from.equals("same-origin") || from.equals("none")
            : origin == null || (origin + "/").equals(address(context).resolve("/").toString());
    if (!own) {
      throw ApiException.forbidden("Requests from other sites are refused.");
    }
  }

  private static BadInputException malformed() {
    return new BadInputException(
        "The public URL must be HTTPS and have no path, like https://winnow.example.org.");
  }

  /** Cookies ignore ports, and several homes can run side by side. */
  private String cookieName(Context context) {
    return isSecure() ? "__Host-winnow" : "winnow-" + context.req().getLocalPort();
  }
}
