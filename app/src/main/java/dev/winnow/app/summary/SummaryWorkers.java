package dev.winnow.app.summary;

import dev.winnow.app.worker.Feature;

/** The workflows and activities of summaries. */
public final class SummaryWorkers implements Feature {}
