package dev.winnow.app.model;

import dev.winnow.core.BadInputException;
import dev.winnow.core.Json;
import dev.winnow.core.adapter.AdapterCard;
import dev.winnow.core.adapter.AdapterFiles;
import dev.winnow.core.model.ModelRef;
import dev.winnow.engine.adapter.Peft;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** An adapter as a folder in PEFT's layout, with Winnow's card if it has one. */
record AdapterFolder(AdapterFiles files, AdapterCard card) {
  static AdapterFolder read(Path folder) {
    try {
      var files =
          new AdapterFiles(
              Files.readString(folder.resolve(AdapterFiles.CONFIG)),
              Files.readAllBytes(folder.resolve(AdapterFiles.WEIGHTS)));
      String hash = files.hash();
      Path cardFile = folder.resolve(AdapterCard.FILE);
      if (Files.exists(cardFile)) {
        AdapterCard card = Json.MAPPER.readValue(cardFile.toFile(), AdapterCard.class);
        // Another tool may have trained it further and left the card behind.
        if (card.hash().equals(hash)) {
          return new AdapterFolder(files, card);
        }
      }
      var base = new ModelRef(Peft.baseModel(files, folder.toString()), "");
      return new AdapterFolder(files, new AdapterCard(hash, base, null, null, Map.of()));
    } catch (IOException e) {
      throw new BadInputException(
          "%s is not a readable adapter. Give a folder with %s and %s."
              .formatted(folder, AdapterFiles.CONFIG, AdapterFiles.WEIGHTS),
          e);
    }
  }

  void write(Path folder) throws IOException {
    Files.writeString(folder.resolve(AdapterFiles.CONFIG), files.config());
    Files.write(folder.resolve(AdapterFiles.WEIGHTS), files.weights());
    Json.MAPPER
        .writerWithDefaultPrettyPrinter()
        .writeValue(folder.resolve(AdapterCard.FILE).toFile(), card);
  }
}
