package dev.winnow.app.routes;

import com.google.common.io.Resources;
import dev.winnow.app.http.Access;
import dev.winnow.app.http.ApiException;
import dev.winnow.app.http.Download;
import dev.winnow.app.http.Route;
import dev.winnow.app.http.Routes;
import dev.winnow.core.task.Task;
import dev.winnow.formats.task.TaskFiles;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tasks and examples that come with Winnow. */
public record ExampleRoutes() implements Routes {
  private static final List<BundledExample> EXAMPLES =
      List.of(
          new BundledExample("article.txt", "Keywords for an abstract", "keywords"),
          new BundledExample("story.txt", "Questions on a story", "answers"),
          new BundledExample("meeting.vtt", "The summary of a design meeting", null));

  /**
   * A file to try.
   *
   * @param task the one that suits it; null for a transcript
   */
  record BundledExample(String filename, String title, @Nullable String task) {}

  @Override
  public List<Route> routes() {
    return List.of(
        Route.get("/tasks", Access.SIGNED_IN)
            .named("listTasks", "The built-in tasks.")
            .returnsList(
                Task.class, _ -> TaskFiles.BUILT_IN.stream().map(TaskFiles::load).toList()),
        Route.get("/examples", Access.SIGNED_IN)
            .named(
                "listExamples", "Files to try: with a task for a session, without for a summary.")
            .returnsList(BundledExample.class, _ -> EXAMPLES),
        Route.get("/examples/{filename}", Access.SIGNED_IN)
            .named("getExample", "An example, to upload like any file.")
            .returnsFile(call -> example(call.text("filename"))));
  }

  private static Download example(String filename) {
    if (EXAMPLES.stream().noneMatch(example -> example.filename().equals(filename))) {
      throw ApiException.notFound("example");
    }
    return new Download(
        filename,
        "text/plain; charset=utf-8",
        out -> Resources.copy(Resources.getResource("examples/" + filename), out));
  }
}
