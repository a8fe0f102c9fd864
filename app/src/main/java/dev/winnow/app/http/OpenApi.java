package dev.winnow.app.http;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.victools.jsonschema.generator.CustomDefinition;
import com.github.victools.jsonschema.generator.FieldScope;
import com.github.victools.jsonschema.generator.Option;
import com.github.victools.jsonschema.generator.OptionPreset;
import com.github.victools.jsonschema.generator.SchemaBuilder;
import com.github.victools.jsonschema.generator.SchemaGenerationContext;
import com.github.victools.jsonschema.generator.SchemaGenerator;
import com.github.victools.jsonschema.generator.SchemaGeneratorConfigBuilder;
import com.github.victools.jsonschema.generator.SchemaVersion;
import com.github.victools.jsonschema.generator.impl.DefinitionKey;
import com.github.victools.jsonschema.generator.naming.DefaultSchemaDefinitionNamingStrategy;
import com.github.victools.jsonschema.module.jackson.JacksonModule;
import com.github.victools.jsonschema.module.jackson.JacksonOption;
import com.google.common.base.Ascii;
import com.google.common.base.CaseFormat;
import dev.winnow.core.Json;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;

/** Describes routes in OpenAPI 3.1. */
final class OpenApi {
  private static final String JSON = "application/json";
  private static final String BYTES = "application/octet-stream";
  private static final String HEAD =
      """
      {"openapi": "3.1.0",
       "info": {"title": "Winnow", "version": "1"},
       "security": [{"token": []}],
       "paths": {},
       "components": {"securitySchemes": {"token": {"type": "http", "scheme": "bearer"}}}}
      """;

  private final SchemaBuilder schemas = generator().buildMultipleSchemaDefinitions();
  private final ObjectNode document = Json.read(HEAD, ObjectNode.class);

  private OpenApi() {}

  static JsonNode describe(List<Route> routes) {
    var api = new OpenApi();
    routes.forEach(api::add);
    api.document
        .withObjectProperty("components")
        .set("schemas", api.schemas.collectDefinitions("components/schemas"));
    return api.document;
  }

  private void add(Route route) {
    ObjectNode operation =
        document
            .withObjectProperty("paths")
            .withObjectProperty(Api.PREFIX + route.path())
            .putObject(Ascii.toLowerCase(route.method().name()))
            .put("operationId", route.id())
            .put("summary", route.summary())
            .put("description", Access.describe(route.access()));
    if (route.access().equals(Access.OPEN)) {
      operation.putArray("security");
    }
    addParameters(route, operation.putArray("parameters"));
    if (route.body() != Route.None.class) {
      addContent(operation.putObject("requestBody").put("required", true), route.body(), false);
    }
    ObjectNode responses = operation.putObject("responses");
    if (route.reply() == Route.None.class) {
      responses.putObject("204").put("description", "Done");
    } else {
      ObjectNode done = responses.putObject("200").put("description", "Done");
      addContent(done, route.reply(), route.repliesWithList());
    }
    addContent(responses.putObject("default").put("description", "Refused"), Problem.class, false);
  }

  private void addParameters(Route route, ArrayNode parameters) {
    for (String name : Route.parameters(route.path())) {
      addParameter(parameters, "path", name, String.class, true);
    }
    if (route.body() == Upload.class) {
      addParameter(parameters, "query", Upload.NAME, String.class, true);
    }
    for (RecordComponent component : route.query().getRecordComponents()) {
      boolean required = !Wire.isNullable(component.getAnnotatedType());
      addParameter(parameters, "query", component.getName(), component.getGenericType(), required);
    }
  }

  private void addParameter(ArrayNode all, String place, String name, Type type, boolean required) {
    ObjectNode parameter = all.addObject().put("name", name).put("in", place);
    parameter.put("required", required).set("schema", schemas.createSchemaReference(type));
  }

  private void addContent(ObjectNode parent, Class<?> type, boolean list) {
    ObjectNode content = parent.putObject("content");
    if (type == Upload.class || type == Download.class) {
      content.putObject(BYTES).putObject("schema").put("type", "string").put("format", "binary");
    } else if (list) {
      ObjectNode array = content.putObject(JSON).putObject("schema").put("type", "array");
      array.set("items", schemas.createSchemaReference(type));
    } else {
      content.putObject(JSON).set("schema", schemas.createSchemaReference(type));
    }
  }

  private static SchemaGenerator generator() {
    var configuration =
        new SchemaGeneratorConfigBuilder(SchemaVersion.DRAFT_2020_12, OptionPreset.PLAIN_JSON)
            .with(
                new JacksonModule(
                    JacksonOption.FLATTENED_ENUMS_FROM_JSONVALUE,
                    JacksonOption.INLINE_TRANSFORMED_SUBTYPES))
            .with(Option.DEFINITIONS_FOR_ALL_OBJECTS, Option.DEFINITION_FOR_MAIN_SCHEMA)
            .with(Option.MAP_VALUES_AS_ADDITIONAL_PROPERTIES, Option.INLINE_NULLABLE_SCHEMAS)
            .with(Option.PLAIN_DEFINITION_KEYS)
            .without(Option.SCHEMA_VERSION_INDICATOR);
    configuration
        .forFields()
        .withNullableCheck(OpenApi::isNullable)
        .withRequiredCheck(field -> !isNullable(field));
    configuration
        .forTypesInGeneral()
        .withDefinitionNamingStrategy(new Names())
        .withCustomDefinitionProvider(
            (type, _) ->
                type.isInstanceOf(JsonNode.class)
                    ? new CustomDefinition(Json.MAPPER.createObjectNode(), true)
                    : null);
    return new SchemaGenerator(configuration.build());
  }

  private static boolean isNullable(FieldScope field) {
    return !field.isFakeContainerItemScope()
        && Wire.isNullable(field.getRawMember().getAnnotatedType());
  }

  /** Namesakes get their enclosing class or their package in front, not a number that may shift. */
  private static final class Names extends DefaultSchemaDefinitionNamingStrategy {
    @Override
    public String getDefinitionNameForKey(DefinitionKey key, SchemaGenerationContext context) {
      return super.getDefinitionNameForKey(key, context).replaceAll("\\W", "");
    }

    @Override
    public void adjustDuplicateNames(
        Map<DefinitionKey, String> names, SchemaGenerationContext context) {
      names.replaceAll((key, name) -> scope(key.getType().getErasedType()) + name);
    }

    private static String scope(Class<?> type) {
      Class<?> enclosing = type.getEnclosingClass();
      return enclosing != null
          ? enclosing.getSimpleName()
          : CaseFormat.LOWER_CAMEL.to(
              CaseFormat.UPPER_CAMEL, type.getPackageName().replaceFirst(".*\\.", ""));
    }
  }
}
