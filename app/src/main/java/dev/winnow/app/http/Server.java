package dev.winnow.app.http;

import dev.winnow.app.Services;
import dev.winnow.app.monitoring.Monitoring;
import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;

/** The API and the dashboard on one port. */
public final class Server implements AutoCloseable {
  private static final String ROUTE = "route";

  private final Javalin javalin;

  /**
   * Where and how to listen.
   *
   * @param port 0 for any free one
   * @param requestsPerSecond for each person
   */
  public record Options(String host, int port, Site site, int requestsPerSecond) {}

  Server(Services services, Options options, List<Route> routes, Dashboard dashboard) {
    var gate = new Gate(services, options.site(), new RateLimit(options.requestsPerSecond()));
    javalin =
        Javalin.create(
            configuration -> {
              configure(configuration, gate, routes, dashboard);
              services.monitoring().ifPresent(monitoring -> measure(configuration, monitoring));
            });
    javalin.start(options.host(), options.port());
  }

  public static Server start(Services services, Options options) {
    return new Server(
        services, options, Api.routes(services, options.site()), new Dashboard("dashboard"));
  }

  public int port() {
    return javalin.port();
  }

  @Override
  public void close() {
    javalin.stop();
  }

  private static void configure(
      JavalinConfig configuration, Gate gate, List<Route> routes, Dashboard dashboard) {
    configuration.startup.showJavalinBanner = false;
    configuration.startup.showOldJavalinVersionWarning = false;
    configuration.concurrency.useVirtualThreads = true;
    configuration.routes.before(context -> protect(context, gate.site()));
    for (Route route : routes) {
      configuration.routes.addHttpHandler(
          route.method(),
          Api.PREFIX + route.path(),
          context -> {
            context.attribute(ROUTE, route.id());
            // Probes come by the machine's address, and learn nothing.
            if (!route.path().startsWith(Health.PATH)) {
              gate.site().checkHost(context);
            }
            gate.site().checkOrigin(context);
            route.action().accept(context, gate.admit(route, context));
          });
    }
    configuration.routes.get(
        "*",
        context -> {
          gate.site().checkHost(context);
          dashboard.serve(context);
        });
    configuration.routes.exception(Exception.class, Problems::answer);
    configuration.routes.exception(HttpResponseException.class, Problems::answer);
  }

  private static void measure(JavalinConfig configuration, Monitoring monitoring) {
    configuration.requestLogger.http(
        (context, millis) ->
            monitoring.request(
                Objects.toString(context.attribute(ROUTE), "other"),
                context.statusCode(),
                Duration.ofNanos((long) (millis * 1e6))));
  }

  private static void protect(Context context, Site site) {
    context.header("Content-Security-Policy", Dashboard.POLICY);
    context.header("X-Content-Type-Options", "nosniff");
    context.header("Referrer-Policy", "same-origin");
    context.header("Cross-Origin-Opener-Policy", "same-origin");
    context.header("Cache-Control", "no-store");
    if (site.isSecure()) {
      context.header("Strict-Transport-Security", "max-age=31536000");
    }
  }
}
