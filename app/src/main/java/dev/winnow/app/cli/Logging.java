package dev.winnow.app.cli;

import dev.winnow.app.Settings;
import dev.winnow.app.monitoring.JsonLines;
import java.util.logging.ConsoleHandler;
import java.util.logging.Level;
import java.util.logging.LogManager;
import java.util.logging.Logger;
import org.slf4j.LoggerFactory;

/** Keeps logs off a command's terminal. A worker's or a server's stderr is its log, in JSON. */
public final class Logging {
  /** Held, because a logger that is collected forgets its level. */
  private static final Logger OWN = Logger.getLogger("dev.winnow");

  private Logging() {}

  /** Must run before anything is logged. */
  public static void configure(Settings settings, boolean daemon) {
    LogManager.getLogManager().reset();
    var handler = new ConsoleHandler();
    handler.setLevel(Level.ALL);
    Logger root = Logger.getLogger("");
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
