package dev.winnow.formats.task;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.exc.ValueInstantiationException;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.winnow.core.BadInputException;
import dev.winnow.core.task.Task;
import dev.winnow.formats.input.Input;
import dev.winnow.formats.input.Limits;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Reads tasks from YAML. The built-in ones are files too, read in the same way. */
public final class TaskFiles {
  public static final List<String> BUILT_IN = List.of("keywords", "answers");

  private static final YAMLMapper YAML =
      YAMLMapper.builder()
          .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
          .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .enable(DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
          .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
          .build();

  private TaskFiles() {}

  /** The built-in task of this name, or else the task in this file. */
  public static Task load(String nameOrPath) {
    boolean builtIn = BUILT_IN.contains(nameOrPath);
    if (!builtIn && !Files.isRegularFile(Path.of(nameOrPath))) {
      throw new BadInputException(
          "%s: no such task. Give %s or the path of a YAML file."
              .formatted(nameOrPath, String.join(", ", BUILT_IN)));
    }
    try (InputStream yaml =
        builtIn
            ? requireNonNull(TaskFiles.class.getResourceAsStream(nameOrPath + ".yaml"))
            : asUtf8(Path.of(nameOrPath))) {
      return read(nameOrPath, yaml);
    } catch (IOException e) {
      throw new BadInputException(nameOrPath + ": cannot be read. Check its permissions.", e);
    }
  }

  private static InputStream asUtf8(Path file) {
    try (Input input = Input.open(file, Limits.TEXT_CHARACTERS)) {
      return new ByteArrayInputStream(input.text().getBytes(UTF_8));
    }
  }

  /** Reads a task. Messages call it by the given name. */
  public static Task read(String name, InputStream yaml) throws IOException {
    try {
      Task task = YAML.readValue(yaml, Task.class);
      if (task == null) {
        throw new BadInputException(name + ": is empty. Add 'name', 'version' and 'instruction'.");
      }
      return task;
    } catch (JsonProcessingException e) {
      throw new BadInputException(name + place(e) + ": " + fix(e) + ".", e);
    }
  }

  /** A record is built only after its last key, so a path says more than a line does. */
  private static String place(JsonProcessingException e) {
    if (e instanceof MismatchedInputException || e instanceof ValueInstantiationException) {
      String path =
          ((JsonMappingException) e)
              .getPath().stream()
                  .map(
                      at ->
                          at.getIndex() < 0 ? "." + at.getFieldName() : " #" + (at.getIndex() + 1))
                  .collect(joining());
      return path.isEmpty() ? "" : ", at " + path.substring(1);
    }
    return e.getLocation() == null ? "" : ", line " + e.getLocation().getLineNr();
  }

  private static String fix(JsonProcessingException e) {
    return switch (e) {
      case UnrecognizedPropertyException unknown ->
          "unknown key. Use one of "
              + unknown.getKnownPropertyIds().stream()
                  .map(Object::toString)
                  .sorted()
                  .collect(joining(", "));
      case ValueInstantiationException invalid
          when invalid.getCause() instanceof IllegalArgumentException cause ->
          String.valueOf(cause.getMessage());
      case ValueInstantiationException _ -> "remove the empty entry";
      case MismatchedInputException mismatch when mismatch.getTargetType() != null ->
          "expected " + expected(mismatch.getTargetType());
      default -> "not valid YAML. Indent with spaces, give each key once and save it as UTF-8";
    };
  }

  private static String expected(Class<?> type) {
    if (type.isEnum()) {
      return Arrays.stream(type.getEnumConstants())
          .map(constant -> constant.toString().toLowerCase(Locale.ROOT))
          .collect(joining(" or "));
    } else if (type == int.class || type == Integer.class) {
      return "a whole number";
    } else if (type == String.class) {
      return "text. Put it in quotes if it holds a colon";
    }
    return type.isRecord() ? "one set of keys with values, as docs/tasks.md shows" : "a list";
  }
}
