package dev.winnow.core.adapter;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;

/**
 * A LoRA adapter as PEFT saves it.
 *
 * @param config the text of {@value #CONFIG}
 * @param weights the bytes of {@value #WEIGHTS}, which nobody changes
 */
@SuppressWarnings("ArrayRecordComponent") // Adapters are compared by their hash.
public record AdapterFiles(String config, byte[] weights) {
  public static final String CONFIG = "adapter_config.json";
  public static final String WEIGHTS = "adapter_model.safetensors";

  /** The SHA-256 of the two files, one after the other: the adapter's name in the record. */
  public String hash() {
    return Hashing.sha256()
        .newHasher()
        .putString(config, UTF_8)
        .putBytes(weights)
        .hash()
        .toString();
  }
}
