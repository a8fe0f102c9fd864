package dev.winnow.app.session;

import dev.winnow.app.worker.Feature;

/** The workflows and activities of feedback sessions. */
public final class SessionWorkers implements Feature {}
