package dev.winnow.engine.remote;

import dev.winnow.core.BadInputException;
import java.util.Objects;
import okhttp3.HttpUrl;

/**
 * A server's URL as the user gave it.
 *
 * @param api where the OpenAI routes are, such as {@code http://host/v1}
 * @param model what followed a #; empty if nothing did
 */
record Address(String api, String model) {
  static Address parse(String text) {
    HttpUrl url = HttpUrl.parse(text);
    // Neither message repeats the URL, which may hold a secret.
    if (url == null) {
      throw new BadInputException("The model's URL is not valid. Write it as http://host:port/v1.");
    }
    if (!url.username().isEmpty() || !url.password().isEmpty() || url.query() != null) {
      throw new BadInputException(
          "The model's URL is kept in the record, so it may hold no password and no query. Put the"
              + " key in WINNOW_SERVER_API_KEY.");
    }
    String path = url.encodedPath().replaceFirst("((/chat)?/completions|/models)?/*$", "");
    HttpUrl api =
        url.newBuilder().fragment(null).encodedPath(path.isEmpty() ? "/v1" : path).build();
    return new Address(api.toString(), Objects.toString(url.fragment(), ""));
  }

  HttpUrl apiRoute(String route) {
    return HttpUrl.get(api + "/" + route);
  }

  /** A route of the server's own, beside the OpenAI ones. */
  HttpUrl ownRoute(String route) {
    return HttpUrl.get(api.replaceFirst("/v1$", "") + "/" + route);
  }

  boolean isOpenAi() {
    return api.startsWith("https://api.openai.com/");
  }
}
