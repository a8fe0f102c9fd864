package dev.winnow.app.production;

import static org.assertj.core.api.Assertions.assertThat;

import dev.winnow.app.CommandResult;
import dev.winnow.app.Services;
import dev.winnow.app.TestStack;
import io.grpc.Metadata;
import io.grpc.Server;
import io.grpc.ServerCall;
import io.grpc.ServerCallHandler;
import io.grpc.ServerInterceptor;
import io.grpc.Status;
import io.grpc.TlsServerCredentials;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import io.grpc.stub.StreamObserver;
import io.temporal.api.workflowservice.v1.DescribeNamespaceRequest;
import io.temporal.api.workflowservice.v1.DescribeNamespaceResponse;
import io.temporal.api.workflowservice.v1.GetSystemInfoRequest;
import io.temporal.api.workflowservice.v1.GetSystemInfoResponse;
import io.temporal.api.workflowservice.v1.WorkflowServiceGrpc;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import okhttp3.tls.HeldCertificate;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reaches the real Temporal through a proxy that asks for a client certificate and an API key. */
class TemporalTlsTest {
  private static final Services SERVERS = TestStack.get().services();
  private static final Map<String, String> RIGHT = new HashMap<>();

  @TempDir static Path folder;
  private static Server proxy;

  @BeforeAll
  static void startProxy() throws IOException {
    var authority = new HeldCertificate.Builder().certificateAuthority(0).build();
    var server =
        new HeldCertificate.Builder()
            .addSubjectAlternativeName("temporal.test")
            .signedBy(authority)
            .build();
    var client = new HeldCertificate.Builder().signedBy(authority).build();
    Path trusted = write("ca.pem", authority.certificatePem());
    var credentials =
        TlsServerCredentials.newBuilder()
            .keyManager(
                write("server.pem", server.certificatePem()).toFile(),
                write("server.key", server.privateKeyPkcs8Pem()).toFile())
            .trustManager(trusted.toFile())
            .clientAuth(TlsServerCredentials.ClientAuth.REQUIRE);
    proxy =
        NettyServerBuilder.forAddress(
                new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), credentials.build())
            .addService(new Forwarder())
            .intercept(new KeyCheck())
            .build()
            .start();
    RIGHT.put("WINNOW_TEMPORAL_ADDRESS", "127.0.0.1:" + proxy.getPort());
    RIGHT.put("WINNOW_TEMPORAL_TLS_CA", trusted.toString());
    RIGHT.put("WINNOW_TEMPORAL_TLS_CERT", write("client.pem", client.certificatePem()).toString());
    RIGHT.put(
        "WINNOW_TEMPORAL_TLS_KEY", write("client.key", client.privateKeyPkcs8Pem()).toString());
    RIGHT.put("WINNOW_TEMPORAL_TLS_SERVER_NAME", "temporal.test");
    RIGHT.put("WINNOW_TEMPORAL_API_KEY", "sesame");
  }

  @AfterAll
  static void stopProxy() {
    proxy.shutdownNow();
  }

  @Test
  void theRightSettingsConnect() {
    assertThat(temporalWith(Map.of())).matches("ok .* Temporal 1\\..*");
  }

  @Test
  void eachSettingIsChecked() {
    assertThat(temporalWith(Map.of("WINNOW_TEMPORAL_API_KEY", "wrong")))
        .contains("FAILED", "UNAUTHENTICATED");
    assertThat(temporalWith(Map.of("WINNOW_TEMPORAL_TLS_CA", ""))).contains("FAILED", "certif");
    assertThat(temporalWith(Map.of("WINNOW_TEMPORAL_TLS_SERVER_NAME", "")))
        .contains("FAILED", "subject alternative");
    assertThat(temporalWith(Map.of("WINNOW_TEMPORAL_TLS_CERT", "", "WINNOW_TEMPORAL_TLS_KEY", "")))
        .startsWith("FAILED");
    assertThat(temporalWith(Map.of("WINNOW_TEMPORAL_TLS_CERT", ""))).contains("Set both");
    assertThat(temporalWith(Map.of("WINNOW_TEMPORAL_TLS_KEY", "secret words")))
        .contains("must be the path")
        .doesNotContain("secret");
  }

  private static String temporalWith(Map<String, String> changes) {
    Map<String, String> variables = new HashMap<>(RIGHT);
    variables.putAll(changes);
    var settings = Home.configured(SERVERS, folder, variables);
    String report = CommandResult.inProcess(settings, null, "doctor", "--only=setup").out();
    return report.lines().filter(line -> line.contains(" temporal ")).findFirst().orElse(report);
  }

  private static Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private static final class Forwarder extends WorkflowServiceGrpc.WorkflowServiceImplBase {
    private final WorkflowServiceGrpc.WorkflowServiceBlockingStub temporal =
        SERVERS.temporal().getWorkflowServiceStubs().blockingStub();

    @Override
    public void getSystemInfo(
        GetSystemInfoRequest request, StreamObserver<GetSystemInfoResponse> reply) {
      reply.onNext(temporal.getSystemInfo(request));
      reply.onCompleted();
    }

    @Override
    public void describeNamespace(
        DescribeNamespaceRequest request, StreamObserver<DescribeNamespaceResponse> reply) {
      reply.onNext(temporal.describeNamespace(request));
      reply.onCompleted();
    }
  }

  private static final class KeyCheck implements ServerInterceptor {
    @Override
    public <Q, R> ServerCall.Listener<Q> interceptCall(
        ServerCall<Q, R> call, Metadata headers, ServerCallHandler<Q, R> next) {
      var header = Metadata.Key.of("authorization", Metadata.ASCII_STRING_MARSHALLER);
      if ("Bearer sesame".equals(headers.get(header))) {
        return next.startCall(call, headers);
      }
      call.close(Status.UNAUTHENTICATED, new Metadata());
      return new ServerCall.Listener<>() {};
    }
  }
}
