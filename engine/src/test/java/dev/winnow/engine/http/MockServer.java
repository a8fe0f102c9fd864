package dev.winnow.engine.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import dev.winnow.core.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** An HTTP server on loopback that notes its requests and can be made to misbehave. */
public final class MockServer implements AutoCloseable {
  public static final Retries QUICK_RETRIES = new Retries(3, Duration.ofMillis(1));

  /** What a client asked. */
  public record Seen(String uri, Headers headers) {}

  private record Fault(String pathEnding, HttpHandler handler) {}

  private final HttpServer server;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final List<Seen> seen = new CopyOnWriteArrayList<>();
  private final Queue<Fault> faults = new ConcurrentLinkedQueue<>();

  public MockServer(HttpHandler usual) {
    System.setProperty("sun.net.httpserver.nodelay", "true");
    try {
      server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.createContext(
        "/",
        exchange -> {
          seen.add(new Seen(exchange.getRequestURI().toString(), exchange.getRequestHeaders()));
          handlerFor(exchange.getRequestURI().getPath(), usual).handle(exchange);
          exchange.close();
        });
    server.setExecutor(threads);
    server.start();
  }

  public String url() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  /** Answers the next requests for such a path otherwise. */
  public void next(int times, String pathEnding, HttpHandler handler) {
    for (int i = 0; i < times; i++) {
      faults.add(new Fault(pathEnding, handler));
    }
  }

  public List<Seen> seen(String uriEnding) {
    return seen.stream().filter(request -> request.uri().endsWith(uriEnding)).toList();
  }

  public static void reply(HttpExchange exchange, int status, Object body) throws IOException {
    byte[] bytes = body instanceof byte[] raw ? raw : Json.write(body).getBytes(UTF_8);
    exchange.sendResponseHeaders(status, bytes.length);
    exchange.getResponseBody().write(bytes);
  }

  /** Says nothing until the server closes. */
  public static void stall(HttpExchange exchange) {
    try {
      Thread.sleep(Duration.ofMinutes(1));
    } catch (InterruptedException closed) {
      exchange.close();
    }
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }

  private synchronized HttpHandler handlerFor(String path, HttpHandler usual) {
    Fault fault = faults.peek();
    return fault != null && path.endsWith(fault.pathEnding()) ? faults.remove().handler() : usual;
  }
}
