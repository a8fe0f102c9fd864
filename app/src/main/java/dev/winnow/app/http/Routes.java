package dev.winnow.app.http;

import java.util.List;

/**
 * A group of routes, listed in {@link Api}. Declaring them must not touch PostgreSQL or Temporal,
 * since the OpenAPI description is printed with no stack: only handlers may.
 */
public interface Routes {
  List<Route> routes();
}
