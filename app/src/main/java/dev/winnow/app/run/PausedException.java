package dev.winnow.app.run;

/** Ends a wait for a run that this process paused. */
public final class PausedException extends RuntimeException {
  PausedException() {
    super("The run is paused.");
  }
}
