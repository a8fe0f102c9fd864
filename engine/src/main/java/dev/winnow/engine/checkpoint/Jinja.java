package dev.winnow.engine.checkpoint;

import com.google.common.base.CharMatcher;
import com.hubspot.jinjava.Jinjava;
import com.hubspot.jinjava.JinjavaConfig;
import com.hubspot.jinjava.LegacyOverrides;
import com.hubspot.jinjava.interpret.JinjavaInterpreter;
import com.hubspot.jinjava.interpret.RenderResult;
import com.hubspot.jinjava.interpret.TemplateError;
import com.hubspot.jinjava.lib.filter.Filter;
import com.hubspot.jinjava.loader.CascadingResourceLocator;
import dev.winnow.core.BadInputException;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Jinjava, set to read a template as Python's Jinja does in {@code transformers}. */
final class Jinja {
  private static final int MAX_OUTPUT_BYTES = 1 << 20;
  private static final Pattern STATEMENT = Pattern.compile("\\{%.*?%}");
  private static final String OPERAND = "[\\w.|\\[\\]'\"]+";
  private static final Pattern NEGATED_TEST =
      Pattern.compile("\\bnot (%1$s (?:is|in|==) (?:not )?%1$s)".formatted(OPERAND));
  private static final Pattern NAMED_SUM =
      Pattern.compile("(?<=\\w=)%1$s [+-] %1$s(?=[,)])".formatted(OPERAND));
  private static final Jinjava JINJAVA = create();

  private Jinja() {}

  static String render(String source, Map<String, Object> variables, String origin) {
    RenderResult result = JINJAVA.renderForResult(bracketed(withoutPython(source)), variables);
    for (TemplateError error : result.getErrors()) {
      if (error.getSeverity() == TemplateError.ErrorType.FATAL) {
        throw new BadInputException(
            "The chat template of %s fails at line %d (%s). Choose another model."
                .formatted(origin, error.getLineno(), error.getMessage()));
      }
    }
    return result.getOutput();
  }

  /** Templates lean on Python's slices and string methods, which Jinjava spells otherwise. */
  private static String withoutPython(String source) {
    return source
        .replaceFirst("\\n\\z", "")
        .replace("[::-1]", "|reverse|list")
        .replace(".startswith(", ".startsWith(")
        .replace(".endswith(", ".endsWith(")
        .replaceAll("\\.([lr]?strip)\\(", "|$1(");
  }

  /** Jinjava binds {@code not} and a named argument's {@code =} more tightly than Jinja does. */
  private static String bracketed(String source) {
    return STATEMENT
        .matcher(source)
        .replaceAll(
            statement -> {
              String negated = NEGATED_TEST.matcher(statement.group()).replaceAll("not ($1)");
              return Matcher.quoteReplacement(NAMED_SUM.matcher(negated).replaceAll("($0)"));
            });
  }

  private static Jinjava create() {
    Jinjava jinjava =
        new Jinjava(
            JinjavaConfig.newBuilder()
                .withTrimBlocks(true)
                .withLstripBlocks(true)
                .withNestedInterpretationEnabled(false)
                .withMaxOutputSize(MAX_OUTPUT_BYTES)
                .withKeepTrailingNewline(true)
                .withLegacyOverrides(
                    LegacyOverrides.newBuilder()
                        .withEvaluateMapKeys(true)
                        .withIterateOverMapKeys(true)
                        .withUseNaturalOperatorPrecedence(true)
                        .withParseWhitespaceControlStrictly(true)
                        .withAllowAdjacentTextNodes(true)
                        .withUseTrimmingForNotesAndExpressions(true)
                        .withKeepNullableLoopValues(true)
                        .withHandleBackslashInQuotesOnly(true)
                        .build())
                .build());
    jinjava.setResourceLocator(new CascadingResourceLocator());
    jinjava.registerFilter(new Strip("strip", CharMatcher::trimFrom));
    jinjava.registerFilter(new Strip("lstrip", CharMatcher::trimLeadingFrom));
    jinjava.registerFilter(new Strip("rstrip", CharMatcher::trimTrailingFrom));
    return jinjava;
  }

  private record Strip(String name, BiFunction<CharMatcher, String, String> trim)
      implements Filter {
    @Override
    public String getName() {
      return name;
    }

    @Override
    public Object filter(@Nullable Object text, JinjavaInterpreter interpreter, String... args) {
      CharMatcher unwanted =
          args.length == 0 ? CharMatcher.whitespace() : CharMatcher.anyOf(args[0]);
      return trim.apply(unwanted, text == null ? "" : text.toString());
    }
  }
}
