package dev.winnow.app.model;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.winnow.app.Services;
import dev.winnow.core.BadInputException;
import dev.winnow.core.adapter.AdapterCard;
import dev.winnow.core.adapter.AdapterFiles;
import dev.winnow.core.model.ModelRef;
import dev.winnow.engine.adapter.Lora;
import dev.winnow.engine.adapter.Peft;
import dev.winnow.engine.checkpoint.ModelConfig;
import dev.winnow.engine.hub.Hub;
import dev.winnow.store.adapter.Adapters;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds adapters and puts them in the store, where every worker can reach them and where they
 * outlast the release that shipped them.
 */
public final class AdapterService {
  private static final Pattern NAME = Pattern.compile("\\w[\\w.-]{0,63}");
  private static final Pattern HUB_ID = Pattern.compile("\\w[\\w.-]*/[\\w.-]+");

  /**
   * An adapter as lists show it.
   *
   * @param shippedAs its name in this release, which a user's adapter of that name hides
   */
  public record Listed(
      List<String> names,
      @Nullable String shippedAs,
      String hash,
      ModelRef base,
      Map<String, Double> scores,
      Instant createdAt) {}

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

  /** Whether this is the hash of the adapter that this release ships under the name. */
  public static boolean isShippedAs(String name, @Nullable String hash) {
    return ShippedAdapters.card(name).filter(card -> card.hash().equals(hash)).isPresent();
  }

  /** Whether a release has an adapter of this name. */
  public static boolean isShipped(String name) {
    return ShippedAdapters.NAMES.contains(name);
  }

  /** The shipped adapters, then the others from the oldest on. */
  public List<Listed> list() {
    Map<String, String> shipped = new HashMap<>();
    ShippedAdapters.NAMES.forEach(
        name -> storeShipped(name).ifPresent(card -> shipped.put(card.hash(), name)));
    return store().list().stream()
        .map(
            entry ->
                new Listed(
                    entry.names(),
                    shipped.get(entry.card().hash()),
                    entry.card().hash(),
                    entry.card().base(),
                    entry.card().scores(),
                    entry.createdAt()))
        .sorted(Comparator.comparing(listed -> listed.shippedAs() == null))
        .toList();
  }

  /** Stores a folder's adapter under a name, once it is seen to fit its base. Gives its hash. */
  String add(Path path, String name, @Nullable String model, boolean replace) {
    checkName(name);
    AdapterFolder folder = AdapterFolder.read(path);
    AdapterCard card = folder.card();
    ModelRef base = base(card, model);
    requireFit(path.toString(), card, folder.files(), base);
    if (!replace && find(name).filter(holder -> !holder.hash().equals(card.hash())).isPresent()) {
      throw new BadInputException(
          "Another adapter is called %s. Choose a --name, or add --replace.".formatted(name));
    }
    ModelRef known = base.id().equals(card.base().id()) ? card.base() : new ModelRef(base.id(), "");
    store()
        .put(
            folder.files(),
            new AdapterCard(card.hash(), known, card.dataHash(), card.settings(), card.scores()));
    store().name(name, card.hash());
    return card.hash();
  }

  /** The model that a user named, or else the one that the adapter names. */
  static ModelRef base(AdapterCard card, @Nullable String model) {
    ModelRef own = card.base();
    if (model != null) {
      return Hub.fromEnvironment().resolve(model);
    } else if (!HUB_ID.matcher(own.id()).matches()
        && (own.id().isEmpty() || !Files.isDirectory(Path.of(own.id())))) {
      throw new BadInputException(
          "The adapter names no base model that is here. Give it with --model.");
    }
    return own.revision().isEmpty() ? Hub.fromEnvironment().resolve(own.id()) : own;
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
  @CanIgnoreReturnValue
  static Lora requireFit(String name, AdapterCard card, AdapterFiles files, ModelRef model) {
    String base = card.base().id();
    if (HUB_ID.matcher(base).matches()
        && HUB_ID.matcher(model.id()).matches()
        && !base.equalsIgnoreCase(model.id())) {
      throw new BadInputException(
          "The adapter %s was trained for %s, not for %s. Add --model %s."
              .formatted(name, base, model.id(), base));
    }
    return Peft.read(
        files, ModelConfig.read(Hub.fromEnvironment().metadata(model), model.id()), name);
  }

  private static BadInputException unknown(String adapter) {
    return new BadInputException(
        "There is no adapter '%s'. Give a folder, or a name from 'winnow model list'."
            .formatted(adapter));
  }
}
