package dev.winnow.app.session;

import dev.winnow.core.model.Models;

/** Offers {@link WordModel} to tests in other packages. */
public final class WordModels {
  private WordModels() {}

  public static Models create() {
    var model = new WordModel();
    return _ -> model;
  }
}
