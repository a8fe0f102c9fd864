package dev.winnow.app.monitoring;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.net.HostAndPort;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import com.uber.m3.tally.RootScopeBuilder;
import com.uber.m3.tally.Scope;
import dev.winnow.core.BadInputException;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.temporal.common.reporter.MicrometerClientStatsReporter;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;

/**
 * Serves {@code /metrics} for Prometheus and {@code /ready} for a supervisor, on a port of their
 * own. No label holds a name, an id or text. Thread-safe.
 */
public final class Monitoring implements AutoCloseable {
  public static final String ADDRESS = "WINNOW_METRICS_ADDRESS";

  private static final Duration[] BUCKETS = {
    Duration.ofMillis(10),
    Duration.ofMillis(50),
    Duration.ofMillis(250),
    Duration.ofSeconds(1),
    Duration.ofSeconds(5)
  };

  private final PrometheusMeterRegistry registry =
      new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
  private final HttpServer server;
  private volatile boolean ready;

  /** Listens at {@code HOST:PORT}. */
  public Monitoring(String address) {
    try {
      HostAndPort parsed = HostAndPort.fromString(address);
      server = HttpServer.create(new InetSocketAddress(parsed.getHost(), parsed.getPort()), 0);
    } catch (IOException | IllegalArgumentException | IllegalStateException e) {
      throw new BadInputException(
          "Cannot listen on '%s'. Set %s to a free HOST:PORT.".formatted(address, ADDRESS), e);
    }
    new JvmMemoryMetrics().bindTo(registry);
    new ProcessorMetrics().bindTo(registry);
    new UptimeMetrics().bindTo(registry);
    server.createContext("/metrics", exchange -> answer(exchange, 200, registry.scrape()));
    server.createContext("/ready", exchange -> answer(exchange, ready ? 200 : 503, "\n"));
    server.setExecutor(Thread::startVirtualThread);
    server.start();
  }

  public void setReady(boolean ready) {
    this.ready = ready;
  }

  /** Where Temporal's SDK reports its queues, slots, latencies and failures. */
  public Scope temporalScope() {
    return new RootScopeBuilder()
        .reporter(new MicrometerClientStatsReporter(registry))
        .reportEvery(com.uber.m3.util.Duration.ofSeconds(1));
  }

  /** Counts a request under its route's name, never its path. */
  public void request(String route, int status, Duration time) {
    Timer.builder("winnow.http.requests")
        .tags("route", route, "status", Integer.toString(status))
        .serviceLevelObjectives(BUCKETS)
        .register(registry)
        .record(time);
  }

  @Override
  public void close() {
    server.stop(0);
    registry.close();
  }

  private static void answer(HttpExchange exchange, int status, String text) throws IOException {
    try (exchange) {
      byte[] body = text.getBytes(UTF_8);
      exchange.getResponseHeaders().set("Content-Type", "text/plain; version=0.0.4; charset=utf-8");
      exchange.sendResponseHeaders(status, body.length);
      exchange.getResponseBody().write(body);
    }
  }
}
