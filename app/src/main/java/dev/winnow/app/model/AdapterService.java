package dev.winnow.app.model;

import dev.winnow.app.Services;
import dev.winnow.core.BadInputException;
import dev.winnow.core.adapter.AdapterCard;
import dev.winnow.core.adapter.AdapterFiles;
import dev.winnow.core.model.ModelRef;
import dev.winnow.engine.adapter.Peft;
import dev.winnow.engine.checkpoint.ModelConfig;
import dev.winnow.engine.hub.Hub;
import dev.winnow.store.adapter.Adapters;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Finds adapters and puts them in the store, where every worker can reach them and where they
 * outlast the release that shipped them.
 */
public final class AdapterService {
  private static final Pattern NAME = Pattern.compile("\\w[\\w.-]{0,63}");
  private static final Pattern HUB_ID = Pattern.compile("\\w[\\w.-]*/[\\w.-]+");

  private final Services services;

  public AdapterService(Services services) {
    this.services = services;
  }

  /** The hash of the adapter with this name, hash or folder, which must fit the model. */
  public String resolve(String adapter, ModelRef model) {
    boolean path = !NAME.matcher(adapter).matches();
    Optional<AdapterCard> known = path ? Optional.empty() : find(adapter);
    if (known.isEmpty() && (path || Files.isDirectory(Path.of(adapter)))) {
      AdapterFolder folder = AdapterFolder.read(Path.of(adapter));
      requireFit(adapter, folder.card(), folder.files(), model);
      store().put(folder.files(), folder.card());
      return folder.card().hash();
    }
    AdapterCard card = known.orElseThrow(() -> unknown(adapter));
    if (!card.base().equals(model)) {
      requireFit(adapter, card, store().files(card.hash()), model);
    }
    return card.hash();
  }

  /**
   * The hash of a task's default adapter, if there is one of that name for this model. The user's
   * own goes before one that is shipped.
   */
  public Optional<String> shipped(String name, ModelRef model) {
    return find(name)
        .filter(card -> card.base().id().equals(model.id()))
        .or(() -> storeShipped(name).filter(card -> card.base().id().equals(model.id())))
        .map(AdapterCard::hash);
  }

  /** Refuses a name that could not be told from a folder or from {@code none}. */
  public static String checkName(String name) {
    if (!NAME.matcher(name).matches() || name.equals("none")) {
      throw new BadInputException(
          "'%s' cannot name an adapter. Use up to 64 letters, digits, dots and dashes, and not 'none'."
              .formatted(name));
    }
    return name;
  }

  AdapterCard get(String nameOrHash) {
    return find(nameOrHash).orElseThrow(() -> unknown(nameOrHash));
  }

  Adapters store() {
    return new Adapters(services.database());
  }

  private Optional<AdapterCard> find(String nameOrHash) {
    return store().find(nameOrHash).map(Adapters.Entry::card).or(() -> storeShipped(nameOrHash));
  }

  Optional<AdapterCard> storeShipped(String name) {
    Optional<AdapterCard> card = ShippedAdapters.card(name);
    if (card.isPresent() && store().find(card.get().hash()).isEmpty()) {
      store().put(ShippedAdapters.files(name), card.get());
    }
    return card;
  }

  /** A folder's name says nothing of the model in it, so there only the shapes can be checked. */
  static void requireFit(String name, AdapterCard card, AdapterFiles files, ModelRef model) {
    String base = card.base().id();
    if (HUB_ID.matcher(base).matches()
        && HUB_ID.matcher(model.id()).matches()
        && !base.equalsIgnoreCase(model.id())) {
      throw new BadInputException(
          "The adapter %s was trained for %s, not for %s. Add --model %s."
              .formatted(name, base, model.id(), base));
    }
    Peft.read(files, ModelConfig.read(Hub.fromEnvironment().metadata(model), model.id()), name);
  }

  private static BadInputException unknown(String adapter) {
    return new BadInputException(
        "There is no adapter '%s'. Give a folder, or a name from 'winnow model list'."
            .formatted(adapter));
  }
}
