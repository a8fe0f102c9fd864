package dev.winnow.engine.hub;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.winnow.core.BadInputException;
import dev.winnow.core.model.ModelRef;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/** A model in a folder of the user's, pinned by a fingerprint of its content. */
final class ModelFolder {
  private static final int SAMPLES = 1024;
  private static final int SAMPLE_BYTES = 1024;

  private ModelFolder() {}

  static ModelRef pin(Path folder) {
    Path absolute = folder.toAbsolutePath().normalize();
    return new ModelRef(absolute.toString(), fingerprint(absolute));
  }

  /** The folder, if it still holds what was pinned. */
  static Path verified(ModelRef model) {
    Path folder = Path.of(model.id());
    if (!fingerprint(folder).equals(model.revision())) {
      throw new BadInputException(
          "The model in %s has changed since this run began. Put it back, or start anew with --fresh."
              .formatted(folder));
    }
    return folder;
  }

  /** Covers the small files whole and the weights in samples, but no path, date or card. */
  private static String fingerprint(Path folder) {
    if (!Files.isDirectory(folder)) {
      throw new BadInputException(
          "%s is not a folder. Give the folder that holds a model's config.json and safetensors."
              .formatted(folder));
    }
    require(folder, ModelFiles.CONFIG);
    Hasher hasher = Hashing.sha256().newHasher();
    try {
      for (String name : ModelFiles.METADATA) {
        if (!name.equals(ModelFiles.CARD) && Files.exists(folder.resolve(name))) {
          hasher.putString(name, UTF_8).putBytes(Files.readAllBytes(folder.resolve(name)));
        }
      }
      for (String name : ModelFiles.weights(folder)) {
        sample(require(folder, name), hasher);
      }
    } catch (IOException e) {
      throw new BadInputException(
          "The model in %s cannot be read (%s). Check its permissions.".formatted(folder, e), e);
    }
    return hasher.hash().toString().substring(0, 40);
  }

  private static void sample(Path weights, Hasher hasher) throws IOException {
    try (FileChannel channel = FileChannel.open(weights)) {
      long size = channel.size();
      hasher.putLong(size);
      ByteBuffer sample = ByteBuffer.allocate(SAMPLE_BYTES);
      for (long at = 0; at < size; at += Math.max(SAMPLE_BYTES, size / SAMPLES)) {
        channel.read(sample.clear(), at);
        hasher.putBytes(sample.flip());
      }
    }
  }

  private static Path require(Path folder, String name) {
    Path file = folder.resolve(name);
    if (!Files.isRegularFile(file)) {
      throw new BadInputException(
          "%s has no %s. Give a folder that holds a whole model, saved as safetensors."
              .formatted(folder, name));
    }
    return file;
  }
}
