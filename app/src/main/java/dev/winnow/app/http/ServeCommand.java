package dev.winnow.app.http;

import dev.winnow.app.Services;
import dev.winnow.app.cli.Cli;
import dev.winnow.app.stack.LocalWorker;
import dev.winnow.core.BadInputException;
import io.javalin.util.JavalinBindException;
import java.net.URI;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code winnow serve}. */
@Command(
    name = "serve",
    description = "Serves the API and the dashboard until stopped.",
    sortOptions = false)
public final class ServeCommand implements Callable<Integer> {
  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      description = "Listens there. Default: ${DEFAULT-VALUE}.")
  private String host = "127.0.0.1";

  @Option(names = "--port", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private int port = Site.USUAL_PORT;

  @Option(
      names = "--public-url",
      paramLabel = "URL",
      description = "Where an HTTPS proxy serves it. Default: WINNOW_PUBLIC_URL.")
  private @Nullable String publicUrl;

  @Option(
      names = "--rate-limit",
      paramLabel = "N",
      description = "Requests a second for each person. Default: ${DEFAULT-VALUE}.")
  private int rate = 100;

  @Option(
      names = "--print-openapi",
      description = "Prints the API's description. It needs no stack.")
  private boolean describe;

  private final Cli cli;

  ServeCommand(Cli cli) {
    this.cli = cli;
  }

  @Override
  public Integer call() throws InterruptedException {
    Services services = cli.services();
    if (describe) {
      cli.out().println(Api.describe(services).toPrettyString());
      return 0;
    } else if (rate < 1 || port < 0 || port > 0xFFFF) {
      throw new BadInputException("Give a --port up to 65535, and a --rate-limit of 1 or more.");
    }
    Site site = Site.of(services.settings(), publicUrl);
    services.startMonitoring();
    services.connectAhead();
    Server server = start(new Server.Options(host, port, site, rate));
    Runtime.getRuntime().addShutdownHook(new Thread(server::close, "drain"));
    URI address = site.address(server.port());
    cli.err().printf("Serving %s. 'winnow user invite NAME' lets a person in.%n", address);
    services.monitoring().ifPresent(monitoring -> monitoring.setReady(true));
    LocalWorker.announceReady();
    Thread.currentThread().join();
    return 0;
  }

  private Server start(Server.Options options) {
    try {
      return Server.start(cli.services(), options);
    } catch (JavalinBindException e) {
      throw new BadInputException(
          "Cannot listen on %s:%d. Give another --host or --port.".formatted(host, port), e);
    }
  }
}
