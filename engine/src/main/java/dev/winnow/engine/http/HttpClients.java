package dev.winnow.engine.http;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.net.InetAddresses;
import dev.winnow.core.BadInputException;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import okhttp3.Credentials;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;
import okhttp3.Route;
import org.jspecify.annotations.Nullable;

/** HTTP clients that follow the usual proxy variables, which the JDK ignores. */
public final class HttpClients {
  private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(10);
  private static final CharMatcher VISIBLE_ASCII = CharMatcher.inRange('!', '~');

  private HttpClients() {}

  /** A client that gives up on a reply after {@code silence} without a byte. */
  public static OkHttpClient.Builder builder(Environment environment, Duration silence) {
    Proxies proxies = new Proxies(environment);
    return new OkHttpClient.Builder()
        .connectTimeout(CONNECT_TIMEOUT)
        .readTimeout(silence)
        .writeTimeout(silence)
        .proxySelector(proxies)
        .proxyAuthenticator(proxies::authenticate);
  }

  /**
   * Adds a bearer token. The client drops it on a redirect to another host, port or scheme.
   *
   * @param name what to call the token in a message
   */
  public static void authorize(Request.Builder request, String token, String name) {
    if (!VISIBLE_ASCII.matchesAllOf(token)) {
      throw new BadInputException(name + " holds a blank or a stray character. Copy it again.");
    }
    request.header("Authorization", "Bearer " + token);
  }

  private static final class Proxies extends ProxySelector {
    private final Environment environment;

    Proxies(Environment environment) {
      this.environment = environment;
    }

    @Override
    public List<Proxy> select(URI uri) {
      return List.of(
          Optional.ofNullable(HttpUrl.get(uri))
              .flatMap(this::proxyFor)
              .map(url -> InetSocketAddress.createUnresolved(url.host(), url.port()))
              .map(address -> new Proxy(Proxy.Type.HTTP, address))
              .orElse(Proxy.NO_PROXY));
    }

    @Override
    public void connectFailed(URI uri, SocketAddress address, IOException failure) {}

    @Nullable Request authenticate(@Nullable Route route, Response challenge) {
      Request request = challenge.request();
      return proxyFor(request.url())
          .filter(url -> !url.username().isEmpty() && request.header("Proxy-Authorization") == null)
          .map(url -> Credentials.basic(url.username(), url.password()))
          .map(basic -> request.newBuilder().header("Proxy-Authorization", basic).build())
          .orElse(null);
    }

    private Optional<HttpUrl> proxyFor(HttpUrl url) {
      String variable = url.scheme() + "_proxy";
      return environment
          .first(variable, Ascii.toUpperCase(variable))
          .filter(proxy -> !isDirect(url.host()))
          .map(proxy -> parse(proxy.contains("://") ? proxy : "http://" + proxy, variable));
    }

    private static HttpUrl parse(String proxy, String variable) {
      HttpUrl url = HttpUrl.parse(proxy);
      if (url == null) {
        throw new BadInputException(
            "%s does not name an HTTP proxy. Write it as http://host:port."
                .formatted(Ascii.toUpperCase(variable)));
      }
      return url;
    }

    private boolean isDirect(String host) {
      String exempt = Ascii.toLowerCase(environment.first("no_proxy", "NO_PROXY").orElse(""));
      return host.equals("localhost")
          || (InetAddresses.isInetAddress(host)
              && InetAddresses.forString(host).isLoopbackAddress())
          || Splitter.on(',')
              .trimResults()
              .omitEmptyStrings()
              .splitToStream(exempt)
              .map(CharMatcher.anyOf("*.")::trimLeadingFrom)
              .anyMatch(domain -> domain.isEmpty() || ("." + host).endsWith("." + domain));
    }
  }
}
