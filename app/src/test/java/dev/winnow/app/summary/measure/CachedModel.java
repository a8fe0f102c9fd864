package dev.winnow.app.summary.measure;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import dev.winnow.core.Json;
import dev.winnow.core.model.Completion;
import dev.winnow.core.model.ForwardingModel;
import dev.winnow.core.model.LanguageModel;
import dev.winnow.core.model.SampleRequest;
import dev.winnow.core.model.Score;
import dev.winnow.core.model.ScoreRequest;
import dev.winnow.engine.Catalog;
import dev.winnow.engine.Engine;
import dev.winnow.engine.EngineSettings;
import dev.winnow.engine.hub.DownloadProgress;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/** The real engine with its answers kept on disk, so that measuring again costs no model time. */
record CachedModel(LanguageModel model, Path folder) implements ForwardingModel {
  static CachedModel load(String id) throws IOException {
    Catalog catalog = Catalog.fromEnvironment();
    Engine engine =
        new Engine(
            catalog,
            EngineSettings.fromEnvironment(),
            adapter -> {
              throw new IllegalArgumentException("Summaries use no adapter");
            });
    Path folder = Path.of(System.getProperty("winnow.answers", "app/target/answers"));
    return new CachedModel(
        engine.get(catalog.pin(id, DownloadProgress.NONE).ref()), Files.createDirectories(folder));
  }

  @Override
  public List<Completion> sample(SampleRequest request) {
    return answer(request, Completion[].class, () -> model.sample(request));
  }

  @Override
  public List<Score> score(ScoreRequest request) {
    var question = List.of(request.prompt(), request.continuations());
    return answer(question, Score[].class, () -> model.score(request));
  }

  private <T> List<T> answer(Object question, Class<T[]> type, Supplier<List<T>> ask) {
    String key = Json.write(List.of(info().ref(), question));
    Path file = folder.resolve(Hashing.sha256().hashString(key, UTF_8).toString());
    try {
      if (Files.exists(file)) {
        return List.of(Json.read(Files.readString(file), type));
      }
      List<T> answer = ask.get();
      Files.writeString(file, Json.write(answer));
      return answer;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
