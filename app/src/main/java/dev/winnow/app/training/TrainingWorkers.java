package dev.winnow.app.training;

import dev.winnow.app.worker.Feature;

/** The workflows and activities of training. */
public final class TrainingWorkers implements Feature {}
