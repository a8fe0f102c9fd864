package dev.winnow.workflows.session;

import dev.winnow.core.session.Labeling;
import dev.winnow.core.session.Session;

/** Whose turn it is in a session. */
public enum Due {
  MODEL,
  WEBHOOK,
  PERSON,
  NOBODY;

  public static Due in(Session session) {
    if (session.stop() != null) {
      return NOBODY;
    } else if (session.pending().isEmpty()) {
      return MODEL;
    }
    return session.settings().labeling() instanceof Labeling.Webhook ? WEBHOOK : PERSON;
  }
}
