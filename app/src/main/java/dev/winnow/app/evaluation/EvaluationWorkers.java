package dev.winnow.app.evaluation;

import dev.winnow.app.worker.Feature;

/** The workflows and activities of evaluations. */
public final class EvaluationWorkers implements Feature {}
