package dev.winnow.store.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import dev.winnow.core.session.Labeling;
import dev.winnow.store.Database;
import java.net.URI;

/** Labelers' URLs, which may hold secrets and so stay out of the record. Thread-safe. */
public final class Webhooks {
  private final Database database;

  public Webhooks(Database database) {
    this.database = database;
  }

  /** What stands for a URL in a session's settings. */
  public static Labeling.Webhook labeling(URI url) {
    String digest = Hashing.sha256().hashString(url.toString(), UTF_8).toString();
    return new Labeling.Webhook(url.getHost(), digest);
  }

  public void put(URI url) {
    String insert = "INSERT INTO webhook VALUES (?, ?) ON CONFLICT DO NOTHING";
    database.jdbi().useHandle(h -> h.execute(insert, labeling(url).digest(), url.toString()));
  }

  public URI url(Labeling.Webhook webhook) {
    String select = "SELECT url FROM webhook WHERE digest = ?";
    return URI.create(
        database.jdbi().withHandle(h -> h.select(select, webhook.digest()).mapTo(String.class).one()));
  }
}
