package dev.winnow.engine.tensor;

/** The type of the weights and of what they are multiplied with. */
public enum Precision {
  BF16(15, 2),
  FP32(6, 4);

  private final int torchType;
  private final int bytes;

  Precision(int torchType, int bytes) {
    this.torchType = torchType;
    this.bytes = bytes;
  }

  public int bytes() {
    return bytes;
  }

  /** The number of the type in libtorch. */
  int torchType() {
    return torchType;
  }
}
