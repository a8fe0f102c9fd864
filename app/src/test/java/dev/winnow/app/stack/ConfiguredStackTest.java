package dev.winnow.app.stack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.winnow.app.CommandResult;
import dev.winnow.app.Settings;
import dev.winnow.app.TestStack;
import dev.winnow.core.BadInputException;
import dev.winnow.store.Database;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConfiguredStackTest {
  @Test
  void configuredServersAreUsedAndNothingLocalStarts(@TempDir Path home) {
    Stack.Addresses servers = TestStack.get().services().stack().up();
    Database.Login login = servers.database();
    String url =
        login.url().replace("jdbc:postgresql://", "postgres://winnow:" + login.password() + "@");
    Settings settings =
        TestStack.settings(
            home,
            Map.of("WINNOW_DATABASE_URL", url, "WINNOW_TEMPORAL_ADDRESS", servers.temporal()));

    CommandResult result = CommandResult.inProcess(settings, null, "up", "--json");

    assertThat(result.json().getFirst().get("temporal").asText()).isEqualTo(servers.temporal());
    assertThat(result.out()).doesNotContain(login.password());
    assertThat(home).isEmptyDirectory();
  }

  @Test
  void escapesInAPasswordAreRead() {
    assertThat(login("postgresql://ann:a%40b+c:d@db_1:5433/work?sslmode=require"))
        .isEqualTo(
            new Database.Login(
                "jdbc:postgresql://db_1:5433/work?sslmode=require", "ann", "a@b+c:d"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"mysql://ann:secret@db/work", "postgres://ann:secret x@db", "secret"})
  void aMalformedUrlIsNotQuoted(String url) {
    assertThatThrownBy(() -> login(url))
        .isInstanceOf(BadInputException.class)
        .hasMessageNotContaining("secret");
  }

  private static Database.Login login(String url) {
    return new ConfiguredStack(new Settings(Map.of("URL", url))).login("URL");
  }
}
