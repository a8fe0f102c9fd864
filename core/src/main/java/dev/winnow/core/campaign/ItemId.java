package dev.winnow.core.campaign;

import dev.winnow.core.BadInputException;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An item's id in exports: its session and its step, with a dot between them. */
public record ItemId(UUID session, int step) {
  private static final Pattern FORM =
      Pattern.compile("(\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12})\\.(\\d{1,9})");

  public static ItemId parse(String id) {
    Matcher parts = FORM.matcher(id.strip());
    if (!parts.matches()) {
      throw new BadInputException(
          "An item's id is its session's id, a dot and a number. Copy it from an export or a list.");
    }
    return new ItemId(UUID.fromString(parts.group(1)), Integer.parseInt(parts.group(2)));
  }

  @Override
  public String toString() {
    return session + "." + step;
  }
}
