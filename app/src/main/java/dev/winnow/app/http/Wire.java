package dev.winnow.app.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.exc.InvalidFormatException;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedParameter;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Throwables;
import dev.winnow.core.BadInputException;
import dev.winnow.core.Json;
import io.javalin.http.Context;
import java.io.IOException;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads queries and bodies into records, strictly, and writes replies. */
final class Wire {
  private static final int MOST_BYTES = 8 << 20;
  private static final JsonMapper STRICT =
      Json.MAPPER
          .rebuild()
          .annotationIntrospector(new RequiredUnlessNullable())
          .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .enable(DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
          .enable(DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
          .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
          .build();

  private Wire() {}

  static boolean isNullable(AnnotatedType type) {
    return type.isAnnotationPresent(Nullable.class);
  }

  static byte[] write(Object reply) {
    return Json.write(reply).getBytes(UTF_8);
  }

  static <T> T query(Context context, Class<T> type) {
    ObjectNode query = STRICT.createObjectNode();
    context
        .queryParamMap()
        .forEach(
            (name, values) ->
                query.set(
                    name, STRICT.valueToTree(values.size() == 1 ? values.getFirst() : values)));
    query.remove(Upload.NAME);
    return convert("query", query, type);
  }

  static <T> T body(Context context, Class<T> type) {
    checkSize(context.req().getContentLengthLong(), MOST_BYTES);
    JsonNode body;
    try {
      byte[] bytes = context.req().getInputStream().readNBytes(MOST_BYTES + 1);
      checkSize(bytes.length, MOST_BYTES);
      body = bytes.length == 0 ? STRICT.createObjectNode() : STRICT.readTree(bytes);
    } catch (IOException _) {
      throw new BadInputException("The body is not valid JSON. Send one JSON object, in UTF-8.");
    }
    if (!body.isObject()) {
      throw new BadInputException("The body must be a JSON object.");
    }
    return convert("body", body, type);
  }

  static void checkSize(long bytes, long most) {
    if (bytes > most) {
      throw new ApiException(
          Problem.Code.TOO_LARGE, "The body is over %d MiB. Send less.".formatted(most >> 20));
    }
  }

  private static <T> T convert(String part, JsonNode value, Class<T> type) {
    try {
      return STRICT.treeToValue(value, type);
    } catch (JsonProcessingException e) {
      if (Throwables.getRootCause(e) instanceof BadInputException refusal) {
        throw refusal;
      }
      throw new BadInputException("In the %s, %s %s.".formatted(part, place(e), fault(e)));
    }
  }

  private static String place(JsonProcessingException failure) {
    if (!(failure instanceof JsonMappingException mapping) || mapping.getPath().isEmpty()) {
      return "a field";
    }
    return mapping.getPath().stream()
        .map(step -> Objects.toString(step.getFieldName(), Integer.toString(step.getIndex())))
        .collect(joining(".", "'", "'"));
  }

  /** Jackson's own messages name classes and quote values. */
  private static String fault(JsonProcessingException failure) {
    return switch (failure) {
      case UnrecognizedPropertyException unknown ->
          "is unknown. The fields are " + unknown.getKnownPropertyIds();
      case InvalidNullException _ -> "is required";
      case InvalidFormatException format when format.getTargetType().isEnum() ->
          "must be one of " + Arrays.toString(format.getTargetType().getEnumConstants());
      default -> "has a value that does not fit. See /api/v1/openapi.json";
    };
  }

  private static final class RequiredUnlessNullable extends JacksonAnnotationIntrospector {
    @Override
    public JsonSetter.Value findSetterInfo(Annotated member) {
      if (member instanceof AnnotatedParameter parameter
          && parameter.getDeclaringClass().isRecord()) {
        RecordComponent[] components = parameter.getDeclaringClass().getRecordComponents();
        if (parameter.getOwner().getParameterCount() == components.length) {
          boolean nullable = isNullable(components[parameter.getIndex()].getAnnotatedType());
          return JsonSetter.Value.construct(nullable ? Nulls.SET : Nulls.FAIL, Nulls.FAIL);
        }
      }
      return super.findSetterInfo(member);
    }
  }
}
