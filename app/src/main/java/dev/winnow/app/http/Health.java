package dev.winnow.app.http;

import dev.winnow.app.Services;
import io.grpc.health.v1.HealthCheckResponse.ServingStatus;
import java.util.List;

/** What a supervisor or a load balancer asks. */
record Health(Services services) implements Routes {
  static final String PATH = "/health";

  @Override
  public List<Route> routes() {
    return List.of(
        Route.get(PATH, Access.OPEN)
            .named("checkHealth", "Answers while the server runs.")
            .returnsNothing(_ -> {}),
        Route.get(PATH + "/ready", Access.OPEN)
            .named("checkReadiness", "Answers 503 unless PostgreSQL and Temporal answer.")
            .returnsNothing(_ -> checkReady()));
  }

  private void checkReady() {
    services.database().jdbi().useHandle(handle -> handle.execute("SELECT 1"));
    var temporal = services.temporal().getWorkflowServiceStubs().healthCheck();
    if (temporal.getStatus() != ServingStatus.SERVING) {
      throw new ApiException(Problem.Code.UNAVAILABLE, "Temporal is not serving. Try again.");
    }
  }
}
