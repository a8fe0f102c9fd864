package dev.winnow.app.stack;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import dev.winnow.app.Settings;
import dev.winnow.app.http.Site;
import dev.winnow.core.BadInputException;
import dev.winnow.store.Database;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLDecoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Servers and workers that somebody else runs. */
record ConfiguredStack(Settings settings) implements Stack {
  private static final String DATABASE = "WINNOW_DATABASE_URL";
  private static final String OWNER = "WINNOW_DATABASE_OWNER_URL";
  private static final String TEMPORAL = "WINNOW_TEMPORAL_ADDRESS";

  static boolean isConfigured(Settings settings) {
    boolean database = settings.get(DATABASE).isPresent();
    if (database != settings.get(TEMPORAL).isPresent()) {
      throw new BadInputException(
          "Only one of %s and %s is set. Set both, or neither for the local stack."
              .formatted(DATABASE, TEMPORAL));
    }
    return database;
  }

  @Override
  public Addresses up() {
    Database.Login application = login(DATABASE);
    if (settings.get(OWNER).isPresent()) {
      Database.migrate(login(OWNER), application);
    } else if (!Database.isCurrent(application)) {
      throw new BadInputException(
          "The database needs migrating. Run 'winnow up' once with " + OWNER + " set.");
    }
    return new Addresses(
        application,
        settings.get(TEMPORAL).orElseThrow(),
        settings.get("WINNOW_TEMPORAL_NAMESPACE").orElse("default"));
  }

  @Override
  public Database.Login owner() {
    if (settings.get(OWNER).isEmpty()) {
      throw new BadInputException("This needs the database's owner. Set " + OWNER + ".");
    }
    return login(OWNER);
  }

  @Override
  public void revive() {}

  @Override
  public void ensureTrainWorker() {}

  @Override
  public URI dashboard() {
    return Site.of(settings, null).address(Site.USUAL_PORT);
  }

  @Override
  public void down() {
    throw new BadInputException(
        "Winnow does not stop configured servers. Unset %s and %s to stop the local stack."
            .formatted(DATABASE, TEMPORAL));
  }

  @Override
  public Status status() {
    Map<String, @Nullable Long> pids = new HashMap<>();
    List.of("postgres", "temporal", "worker").forEach(name -> pids.put(name, null));
    String database = login(DATABASE).url().replaceAll("^jdbc:|\\?.*", "");
    return new Status(
        Objects.toString(Site.of(settings, null).publicUrl(), null),
        database,
        settings.get(TEMPORAL).orElseThrow(),
        pids);
  }

  Database.Login login(String variable) {
    // The message must not quote the value, which holds a password.
    BadInputException malformed =
        new BadInputException(
            variable + " must look like postgresql://USER:PASSWORD@HOST:PORT/DATABASE.");
    URI url;
    try {
      url = new URI(settings.get(variable).orElseThrow());
    } catch (URISyntaxException _) {
      throw malformed;
    }
    String authority = url.getRawAuthority();
    if (authority == null
        || !authority.contains("@")
        || !List.of("postgres", "postgresql").contains(String.valueOf(url.getScheme()))) {
      throw malformed;
    }
    int at = authority.lastIndexOf('@');
    List<String> role = Splitter.on(':').limit(2).splitToList(authority.substring(0, at));
    String query = url.getRawQuery() == null ? "" : "?" + url.getRawQuery();
    return new Database.Login(
        "jdbc:postgresql://" + authority.substring(at + 1) + url.getRawPath() + query,
        decode(role.getFirst()),
        role.size() > 1 ? decode(role.getLast()) : "");
  }

  private static String decode(String part) {
    return URLDecoder.decode(part.replace("+", "%2B"), UTF_8);
  }
}
