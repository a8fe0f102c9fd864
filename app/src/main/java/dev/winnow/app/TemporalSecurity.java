package dev.winnow.app;

import dev.winnow.core.BadInputException;
import io.grpc.netty.shaded.io.grpc.netty.GrpcSslContexts;
import io.grpc.netty.shaded.io.netty.handler.ssl.SslContext;
import io.grpc.netty.shaded.io.netty.handler.ssl.SslContextBuilder;
import io.temporal.serviceclient.WorkflowServiceStubsOptions;
import java.io.File;
import java.util.Optional;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;

/** TLS, a client certificate and an API key for a configured Temporal server. */
record TemporalSecurity(Settings settings) {
  private static final String TLS = "WINNOW_TEMPORAL_TLS";
  private static final String AUTHORITY = TLS + "_CA";
  private static final String CERTIFICATE = TLS + "_CERT";
  private static final String KEY = TLS + "_KEY";
  private static final String SERVER_NAME = TLS + "_SERVER_NAME";
  private static final String API_KEY = "WINNOW_TEMPORAL_API_KEY";

  /** Any of the variables turns TLS on, so a key is never sent in the clear. */
  void applyTo(WorkflowServiceStubsOptions.Builder options) {
    if (settings.get(TLS).orElse("0").equals("0")
        && Stream.of(AUTHORITY, CERTIFICATE, KEY, SERVER_NAME, API_KEY)
            .allMatch(name -> settings.get(name).isEmpty())) {
      return;
    }
    options.setSslContext(context());
    settings.get(API_KEY).ifPresent(key -> options.addApiKey(key::strip));
    settings
        .get(SERVER_NAME)
        .ifPresent(name -> options.setChannelInitializer(built -> built.overrideAuthority(name)));
  }

  private SslContext context() {
    Optional<File> certificate = file(CERTIFICATE);
    Optional<File> key = file(KEY);
    if (certificate.isPresent() != key.isPresent()) {
      throw new BadInputException(
          "Only one of %s and %s is set. Set both.".formatted(CERTIFICATE, KEY));
    }
    try {
      SslContextBuilder builder = GrpcSslContexts.forClient();
      file(AUTHORITY).ifPresent(builder::trustManager);
      certificate.ifPresent(chain -> builder.keyManager(chain, key.orElseThrow()));
      return builder.build();
    } catch (SSLException | IllegalArgumentException e) {
      throw new BadInputException(
          ("Cannot use Temporal's TLS files (%s). Give PEM files, with the key in PKCS #8, as"
                  + " 'openssl pkey' writes it.")
              .formatted(e.getMessage()),
          e);
    }
  }

  /** The message does not quote the value, which may be the key itself. */
  private Optional<File> file(String variable) {
    Optional<File> file = settings.get(variable).map(File::new);
    if (file.isPresent() && !file.get().canRead()) {
      throw new BadInputException(variable + " must be the path of a file that you may read.");
    }
    return file;
  }
}
