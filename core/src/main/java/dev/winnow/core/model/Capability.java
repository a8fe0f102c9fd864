package dev.winnow.core.model;

/** A kind of request that a model may or may not serve. */
public enum Capability {
  PROPOSE_BY_SEARCH,
  PROPOSE_BY_SAMPLING,
  SAMPLE,
  SCORE,
  WEIGH,
  ADAPTERS
}
