package dev.winnow.engine.tensor;

/** DJL asks the cloud metadata address where it runs, unless it is told not to. */
public final class Tracking {
  private Tracking() {}

  /** Call before the first use of DJL. It holds when the jar is run without the launcher, too. */
  public static void optOut() {
    System.setProperty("OPT_OUT_TRACKING", "true");
  }
}
