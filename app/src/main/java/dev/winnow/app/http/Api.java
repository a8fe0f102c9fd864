package dev.winnow.app.http;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Suppliers;
import dev.winnow.app.Services;
import dev.winnow.app.campaign.CampaignRoutes;
import dev.winnow.app.campaign.ReviewRoutes;
import dev.winnow.app.campaign.WorkRoutes;
import dev.winnow.app.routes.AuditRoutes;
import dev.winnow.app.routes.EvaluationRoutes;
import dev.winnow.app.routes.ExampleRoutes;
import dev.winnow.app.routes.LabelingRoutes;
import dev.winnow.app.routes.LoginRoutes;
import dev.winnow.app.routes.ModelRoutes;
import dev.winnow.app.routes.PeopleRoutes;
import dev.winnow.app.routes.SessionRoutes;
import dev.winnow.app.routes.SummaryRoutes;
import dev.winnow.app.routes.WorkerRoutes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The list of all routes. */
public final class Api {
  static final String PREFIX = "/api/v1";

  private Api() {}

  private static List<Routes> groups(Services services, Site site) {
    List<Routes> groups = new ArrayList<>();
    groups.add(new Health(services));
    groups.add(new LoginRoutes(services, site));
    groups.add(new PeopleRoutes(services, site));
    groups.add(new ExampleRoutes());
    groups.add(new SessionRoutes(services));
    groups.add(new LabelingRoutes(services));
    groups.add(new SummaryRoutes(services));
    groups.add(new ModelRoutes(services));
    groups.add(new WorkerRoutes(services));
    groups.add(new EvaluationRoutes(services));
    groups.add(new AuditRoutes(services));
    groups.add(new CampaignRoutes(services));
    groups.add(new WorkRoutes(services));
    groups.add(new ReviewRoutes(services));
    return groups;
  }

  static JsonNode describe(Services services) {
    return OpenApi.describe(routes(services, new Site(null)));
  }

  static List<Route> routes(Services services, Site site) {
    List<Route> routes = new ArrayList<>();
    Supplier<JsonNode> description = Suppliers.memoize(() -> OpenApi.describe(routes));
    routes.add(
        Route.get("/openapi.json", Access.OPEN)
            .named("describeApi", "This description.")
            .returns(JsonNode.class, _ -> description.get()));
    groups(services, site).forEach(group -> routes.addAll(group.routes()));
    return List.copyOf(routes);
  }
}
