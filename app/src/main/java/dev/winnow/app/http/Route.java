package dev.winnow.app.http;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One operation, from which come its handler, its OpenAPI description and its test of access:
 *
 * <pre>{@code
 * Route.post("/campaigns/{campaign}/rulings", Access.campaign(REVIEWER))
 *     .named("rule", "Rules on an item.")
 *     .body(Ruling.class)
 *     .returns(Item.class, request -> rule(request.user(), request.id("campaign"), request.body()))
 * }</pre>
 *
 * <p>Queries, bodies and replies are records. A component is required unless it is {@code
 * Nullable}.
 *
 * @param path below {@code /api/v1}
 * @param query {@link None} if it takes none
 * @param body {@link None}, {@link Upload} or a record in JSON
 * @param reply {@link None}, {@link Download} or a record in JSON
 */
public record Route(
    HandlerType method,
    String path,
    Access access,
    String id,
    String summary,
    Class<?> query,
    Class<?> body,
    Class<?> reply,
    boolean repliesWithList,
    BiConsumer<Context, Caller> action) {
  private static final Pattern PARAMETER = Pattern.compile("\\{(\\w+)}");

  /** No query, body or reply. */
  public record None() {}

  public Route {
    requireNonNull(access, () -> path + " has no access rule");
    checkArgument(
        Access.covers(access, streams(path)), "The rule of %s must check its streams", path);
    checkArgument(!id.isEmpty(), "%s is not named", path);
  }

  public static Builder<None, None> get(String path, Access access) {
    return start(HandlerType.GET, path, access);
  }

  public static Builder<None, None> post(String path, Access access) {
    return start(HandlerType.POST, path, access);
  }

  public static Builder<None, None> put(String path, Access access) {
    return start(HandlerType.PUT, path, access);
  }

  public static Builder<None, None> delete(String path, Access access) {
    return start(HandlerType.DELETE, path, access);
  }

  static List<String> parameters(String path) {
    return PARAMETER.matcher(path).results().map(match -> match.group(1)).toList();
  }

  static List<String> streams(String path) {
    return parameters(path).stream().filter(Access.STREAMS::contains).toList();
  }

  private static Builder<None, None> start(HandlerType method, String path, Access access) {
    return new Builder<>(method, path, access, "", "", None.class, None.class);
  }

  /** A route that still lacks its handler. */
  public record Builder<Q, B>(
      HandlerType method,
      String path,
      Access access,
      String id,
      String summary,
      Class<Q> query,
      Class<B> body) {
    /** Gives the operation's id, such as {@code listCampaigns}, and a sentence about it. */
    public Builder<Q, B> named(String id, String summary) {
      return new Builder<>(method, path, access, id, summary, query, body);
    }

    public <T extends Record> Builder<T, B> query(Class<T> type) {
      return new Builder<>(method, path, access, id, summary, type, body);
    }

    /** Takes JSON, or with {@code Upload.class} a file. */
    public <T extends Record> Builder<Q, T> body(Class<T> type) {
      return new Builder<>(method, path, access, id, summary, query, type);
    }

    public <R> Route returns(Class<R> type, Function<Request<Q, B>, R> handler) {
      return route(type, false, request -> json(request.context(), handler.apply(request)));
    }

    public <R> Route returnsList(Class<R> type, Function<Request<Q, B>, List<R>> handler) {
      return route(type, true, request -> json(request.context(), handler.apply(request)));
    }

    public Route returnsFile(Function<Request<Q, B>, Download> handler) {
      return route(
          Download.class, false, request -> handler.apply(request).send(request.context()));
    }

    /** Answers 204. */
    public Route returnsNothing(Consumer<Request<Q, B>> handler) {
      return route(
          None.class,
          false,
          handler.andThen(request -> request.context().status(HttpStatus.NO_CONTENT)));
    }

    private Route route(Class<?> reply, boolean list, Consumer<Request<Q, B>> handler) {
      BiConsumer<Context, Caller> action =
          (context, caller) -> {
            Q parsed = Wire.query(context, query);
            if (body == Upload.class) {
              Upload.receive(
                  context,
                  file -> handler.accept(new Request<>(context, caller, parsed, body.cast(file))));
            } else {
              handler.accept(new Request<>(context, caller, parsed, Wire.body(context, body)));
            }
          };
      return new Route(method, path, access, id, summary, query, body, reply, list, action);
    }

    private static void json(Context context, @Nullable Object reply) {
      context.contentType(ContentType.JSON).result(Wire.write(requireNonNull(reply)));
    }
  }
}
