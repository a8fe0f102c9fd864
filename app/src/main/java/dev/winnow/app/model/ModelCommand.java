package dev.winnow.app.model;

import picocli.CommandLine.Command;

/** {@code winnow model}. */
@Command(
    name = "model",
    description = "Manages models and adapters.",
    synopsisSubcommandLabel = "COMMAND",
    subcommands = {ListCommand.class, PullCommand.class, ImportCommand.class, ExportCommand.class})
public final class ModelCommand {}
