package dev.winnow.engine.hub;

import com.google.common.base.Suppliers;
import dev.winnow.core.BadInputException;
import dev.winnow.core.model.ModelRef;
import dev.winnow.engine.http.Environment;
import dev.winnow.engine.http.Retries;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The files of models, from a folder or from Hugging Face through its standard cache. What is
 * cached is used without a network call. Safe for many threads and processes.
 */
public final class Hub {
  private static final String NAME = "\\w[\\w.+-]*+";
  private static final Pattern ID_AND_REVISION =
      Pattern.compile("(%1$s(?:/%1$s)?)(?:@(%1$s(?:/%1$s){0,8}))?".formatted(NAME));
  private static final Pattern COMMIT = Pattern.compile("[0-9a-f]{40}");

  private final HubSettings settings;
  private final Supplier<HubClient> client;

  Hub(Map<String, String> environment, Retries retries) {
    HubSettings settings = new HubSettings(new Environment(environment));
    this.settings = settings;
    this.client = Suppliers.memoize(() -> new HubClient(settings, retries));
  }

  public static Hub fromEnvironment() {
    return new Hub(System.getenv(), new Retries(4, Duration.ofMillis(500)));
  }

  /** Pins a folder, an id or {@code id@revision}. A branch keeps the commit that is cached. */
  public ModelRef resolve(String model) {
    Path folder = settings.expand(model);
    Matcher named = ID_AND_REVISION.matcher(model);
    if (!model.isBlank() && (Files.exists(folder) || model.matches("[/.~].*"))) {
      return ModelFolder.pin(folder);
    }
    if (!named.matches()) {
      throw new BadInputException(
          "'%s' is not a model. Give a Hugging Face id (owner/name), a folder or a server's URL."
              .formatted(model));
    }
    String id = named.group(1);
    try {
      return new ModelRef(id, commit(id, named.group(2) == null ? "main" : named.group(2)));
    } catch (IOException e) {
      throw failed(id, e);
    }
  }

  /** The model's folder, with at least its configuration, tokenizer and card. */
  public Path metadata(ModelRef model) {
    if (isFolder(model)) {
      return ModelFolder.verified(model);
    }
    Path snapshot = cache(model.id()).snapshot(model.revision());
    if (!ModelFiles.hasMetadata(snapshot)) {
      download(model, List::of, DownloadProgress.NONE);
    }
    return snapshot;
  }

  /** The same folder, with its safetensors too. */
  public Path weights(ModelRef model, DownloadProgress progress) {
    Path folder = metadata(model);
    if (!isFolder(model) && !ModelFiles.hasWeights(folder)) {
      download(model, () -> ModelFiles.weights(folder), progress);
    }
    return folder;
  }

  private String commit(String id, String revision) throws IOException {
    if (COMMIT.matcher(revision).matches()) {
      return revision;
    }
    Optional<String> cached = cache(id).commit(revision).filter(COMMIT.asMatchPredicate());
    if (cached.isPresent()) {
      return cached.get();
    }
    String commit = online(id).commit(id, revision);
    if (!COMMIT.matcher(commit).matches()) {
      throw new IOException("the hub named no commit; check HF_ENDPOINT");
    }
    cache(id).remember(revision, commit);
    return commit;
  }

  /** Fetches the metadata, and then the files that {@code more} can name once it is there. */
  private void download(ModelRef model, Supplier<List<String>> more, DownloadProgress progress) {
    try {
      Map<String, HubFile> files = online(model.id()).files(model);
      listed(model, files, ModelFiles.CONFIG);
      for (String name : ModelFiles.METADATA) {
        if (files.containsKey(name)) {
          add(model, listed(model, files, name), DownloadProgress.NONE);
        }
      }
      for (HubFile file : more.get().stream().map(name -> listed(model, files, name)).toList()) {
        add(model, file, progress);
      }
    } catch (IOException e) {
      throw failed(model.id(), e);
    }
  }

  private void add(ModelRef model, HubFile file, DownloadProgress progress) throws IOException {
    RepositoryCache cache = cache(model.id());
    if (!Files.exists(cache.snapshot(model.revision()).resolve(file.name()))) {
      cache.add(
          model.revision(), file, partial -> client.get().download(model, file, partial, progress));
    }
  }

  private HubFile listed(ModelRef model, Map<String, HubFile> files, String name) {
    HubFile file = files.get(name);
    if (file == null) {
      throw new BadInputException(
          "Model %s has no %s. Choose one that is saved for transformers, as safetensors."
              .formatted(model.id(), name));
    }
    if (!file.hasHash()) {
      throw client.get().gated(model.id());
    }
    return file;
  }

  private HubClient online(String id) {
    if (settings.offline()) {
      throw new BadInputException(
          ("Model %s is not wholly in %s, and HF_HUB_OFFLINE forbids downloading it. Unset that,"
                  + " or give a folder that holds the model.")
              .formatted(id, settings.cache()));
    }
    return client.get();
  }

  private RepositoryCache cache(String id) {
    return new RepositoryCache(settings.cache(), id);
  }

  private UncheckedIOException failed(String id, IOException cause) {
    return new UncheckedIOException(
        "Model %s could not be downloaded into %s (%s). Try again: the download resumes."
            .formatted(id, settings.cache(), cause.getMessage()),
        cause);
  }

  private static boolean isFolder(ModelRef model) {
    return Path.of(model.id()).isAbsolute();
  }
}
