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

  /** Keeps the URL, and returns what stands for it in a session's settings. */
  public Labeling.Webhook put(URI url) {
    String digest = Hashing.sha256().hashString(url.toString(), UTF_8).toString();
    String insert = "INSERT INTO webhook VALUES (?, ?) ON CONFLICT DO NOTHING";
    database.jdbi().useHandle(handle -> handle.execute(insert, digest, url.toString()));
    return new Labeling.Webhook(url.getHost(), digest);
  }

  public URI url(Labeling.Webhook webhook) {
    String select = "SELECT url FROM webhook WHERE digest = ?";
    return URI.create(
        database
            .jdbi()
            .withHandle(h -> h.select(select, webhook.digest()).mapTo(String.class).one()));
  }
}
