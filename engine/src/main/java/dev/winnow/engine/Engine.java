package dev.winnow.engine;

import dev.winnow.core.adapter.AdapterFiles;
import dev.winnow.core.model.LanguageModel;
import dev.winnow.core.model.ModelInfo;
import dev.winnow.core.model.ModelRef;
import dev.winnow.core.model.Models;
import dev.winnow.engine.remote.RemoteModel;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A worker's models. When a new one does not fit in memory, the least recently used ones go. */
public final class Engine implements Models, AutoCloseable {
  /** The share of memory that weights may fill; caches and passes need the rest. */
  private static final double WEIGHT_SHARE = 0.6;

  private final Catalog catalog;
  private final EngineSettings settings;
  private final Function<String, AdapterFiles> adapters;
  private final SequencedMap<ModelRef, LocalModel> loaded = new LinkedHashMap<>();
  private final Map<ModelRef, RemoteModel> servers = new ConcurrentHashMap<>();
  // Held while a model loads, during which the loaded ones go on serving.
  private final Object loading = new Object();

  /** The function gives an adapter's files for its hash. */
  public Engine(Catalog catalog, EngineSettings settings, Function<String, AdapterFiles> adapters) {
    this.catalog = catalog;
    this.settings = settings;
    this.adapters = adapters;
  }

  @Override
  public LanguageModel get(ModelRef ref) {
    if (RemoteModel.serves(ref)) {
      return servers.computeIfAbsent(ref, RemoteModel::open);
    }
    LocalModel model = touch(ref);
    if (model != null) {
      return model;
    }
    ModelInfo info = catalog.describe(ref);
    Path folder = catalog.folder(ref);
    synchronized (loading) {
      model = touch(ref);
      if (model == null) {
        long memory = Hardware.deviceMemoryBytes();
        unloadDownTo((long) (WEIGHT_SHARE * memory) - bytes(info));
        model = new LocalModel(info, folder, settings, adapters);
        synchronized (loaded) {
          loaded.put(ref, model);
        }
      }
      return model;
    }
  }

  @Override
  public void close() {
    unloadDownTo(0);
  }

  private @Nullable LocalModel touch(ModelRef ref) {
    synchronized (loaded) {
      LocalModel model = loaded.get(ref);
      return model == null ? null : loaded.putLast(ref, model);
    }
  }

  private void unloadDownTo(long bytes) {
    while (true) {
      LocalModel oldest;
      synchronized (loaded) {
        long held = loaded.values().stream().mapToLong(model -> bytes(model.info())).sum();
        if (loaded.isEmpty() || held <= bytes) {
          return;
        }
        oldest = Objects.requireNonNull(loaded.pollFirstEntry()).getValue();
      }
      oldest.close();
    }
  }

  private long bytes(ModelInfo model) {
    return model.parameters() * settings.precision().bytes();
  }
}
