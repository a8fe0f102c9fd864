package dev.winnow.engine;

/** The cause of a refusal that holds for this machine alone: another may have what it lacks. */
public final class UnfitMachineException extends RuntimeException {
  UnfitMachineException() {
    super("This machine cannot run the model.");
  }
}
