package dev.winnow.app.cli;

import dev.winnow.app.Settings;
import java.util.logging.LogManager;
import org.slf4j.LoggerFactory;

/** Keeps logs off a command's terminal. A worker's or a server's output is its log. */
public final class Logging {
  private Logging() {}

  /** Must run before the first logger is made. */
  public static void configure(Settings settings, boolean daemon) {
    if (settings.debug()) {
      setLevels("info", "debug");
    } else if (daemon) {
      setLevels("warn", "info");
    } else {
      setLevels("off", "off");
      LogManager.getLogManager().reset();
    }
  }

  private static void setLevels(String libraries, String own) {
    System.setProperty("org.slf4j.simpleLogger.defaultLogLevel", libraries);
    System.setProperty("org.slf4j.simpleLogger.log.dev.winnow", own);
    // SLF4J prints a warning if two threads race to set it up.
    LoggerFactory.getILoggerFactory();
  }
}
