package dev.winnow.app.cli;

import dev.winnow.app.Settings;
import dev.winnow.app.monitoring.JsonLines;
import java.util.List;
import java.util.logging.ConsoleHandler;
import java.util.logging.Level;
import java.util.logging.LogManager;
import java.util.logging.Logger;
import org.slf4j.LoggerFactory;

/** Keeps logs off a command's terminal. A worker's or a server's stderr is its log, in JSON. */
public final class Logging {
  static {
    System.setProperty("java.util.logging.manager", NeverReset.class.getName());
  }

  /** Held, because a logger that is collected forgets its level. */
  private static final Logger OWN = Logger.getLogger("dev.winnow");

  /** The JDK's own manager drops its handlers on SIGTERM, while a worker is still draining. */
  public static final class NeverReset extends LogManager {
    public NeverReset() {}

    @Override
    public void reset() {}
  }

  private Logging() {}

  /** Must run before anything is logged. */
  public static void configure(Settings settings, boolean daemon) {
    var handler = new ConsoleHandler();
    handler.setLevel(Level.ALL);
    Logger root = Logger.getLogger("");
    List.of(root.getHandlers()).forEach(root::removeHandler);
    root.addHandler(handler);
    if (settings.debug()) {
      root.setLevel(Level.INFO);
      OWN.setLevel(Level.FINE);
    } else if (daemon) {
      handler.setFormatter(new JsonLines());
      root.setLevel(Level.WARNING);
      OWN.setLevel(Level.INFO);
    } else {
      root.setLevel(Level.OFF);
    }
    // SLF4J prints a warning if two threads race to set it up.
    LoggerFactory.getILoggerFactory();
  }
}
