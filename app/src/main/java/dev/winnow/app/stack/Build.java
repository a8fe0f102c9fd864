package dev.winnow.app.stack;

import com.google.common.base.Splitter;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The code that this process runs. */
public final class Build {
  private static final List<File> CLASS_PATH =
      Splitter.on(File.pathSeparator)
          .splitToStream(System.getProperty("java.class.path"))
          .map(entry -> new File(entry).getAbsoluteFile())
          .toList();

  /** Differs between builds, as the launcher gives each a folder of its own. */
  static final String ID = CLASS_PATH.getFirst() + "@" + CLASS_PATH.getFirst().lastModified();

  private static final File AOT_CACHE = new File(CLASS_PATH.getFirst().getParent(), "winnow.aot");

  private Build() {}

  /** The command that runs this build's {@code winnow} in another JVM. */
  public static List<String> command(List<String> jvmOptions, List<String> arguments) {
    return Stream.of(
            List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()),
            jvmOptions,
            AOT_CACHE.exists() ? List.of("-XX:AOTCache=" + AOT_CACHE) : List.<String>of(),
            List.of(
                "--enable-native-access=ALL-UNNAMED",
                "--sun-misc-unsafe-memory-access=allow",
                "-cp",
                CLASS_PATH.stream()
                    .map(File::getPath)
                    .collect(Collectors.joining(File.pathSeparator)),
                "dev.winnow.app.Main"),
            arguments)
        .flatMap(List::stream)
        .toList();
  }
}
