package dev.winnow.app.http;

import com.google.common.base.Suppliers;
import dev.winnow.app.Services;
import dev.winnow.app.TestStack;
import dev.winnow.app.people.PeopleService;
import dev.winnow.app.people.Tokens;
import java.net.URI;
import java.util.UUID;
import java.util.function.Supplier;

/** The real server on the test stack, shared by the test JVM. */
public final class TestServer {
  private static final Supplier<Server> SHARED =
      Suppliers.memoize(() -> Server.start(TestStack.get().services(), options(null, 10_000)));

  private TestServer() {}

  /** A client with no login. */
  public static ApiClient stranger() {
    return ApiClient.of(SHARED.get().port());
  }

  /** A new person, with a token. */
  public static ApiClient person(boolean admin) {
    return person(stranger(), admin);
  }

  static ApiClient person(ApiClient stranger, boolean admin) {
    Services services = TestStack.get().services();
    String name = "person-" + UUID.randomUUID();
    var people = new PeopleService(services.database());
    people.invite("test", name, admin, stranger.address());
    var token = new Tokens(services.database()).create("test", people.named(name), "test", null);
    return stranger.named(name).with("Authorization", "Bearer " + token.secret());
  }

  static Server.Options options(URI publicUrl, int requestsPerSecond) {
    return new Server.Options("127.0.0.1", 0, new Site(publicUrl), requestsPerSecond);
  }
}
