package dev.winnow.core.statistics;

/** A value with the ends of its 95% interval. */
public record Estimate(double value, double low, double high) {}
