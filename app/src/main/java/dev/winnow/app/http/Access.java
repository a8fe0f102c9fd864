package dev.winnow.app.http;

import com.google.common.collect.Sets;
import dev.winnow.store.people.CampaignRole;
import java.util.List;
import java.util.Set;

/**
 * Who may call a route. No login is 401 and the wrong role 403. Another campaign's or owner's id is
 * 404, like one that does not exist.
 */
public sealed interface Access {
  Access OPEN = new Open();
  Access SIGNED_IN = new SignedIn();
  Access ADMIN = new Admin();

  /**
   * The path parameters that hold a stream's id. Each names the stream's kind, but for {@code
   * stream}, which is of any kind. A route's rule must check every one in its path.
   */
  Set<String> STREAMS =
      Set.of("campaign", "session", "summary", "training", "evaluation", "stream");

  /** Anybody. */
  record Open() implements Access {}

  /** Anybody with a login or a token. */
  record SignedIn() implements Access {}

  /** An admin of the installation. */
  record Admin() implements Access {}

  /** These roles in {@code {campaign}}, of which any other stream in the path must be a part. */
  record Campaign(Set<CampaignRole> roles) implements Access {}

  /** The owner of a stream outside any campaign, or these roles in the campaign that it is in. */
  record Owner(String parameter, Set<CampaignRole> roles) implements Access {}

  /** The campaign's admins, and these roles. */
  static Access campaign(CampaignRole... others) {
    return new Campaign(Sets.immutableEnumSet(CampaignRole.ADMIN, others));
  }

  /** The owner alone, and only of a stream outside any campaign. */
  static Access owner(String parameter) {
    return new Owner(parameter, Set.of());
  }

  /** The owner of a private stream; in a campaign, its admins, reviewers and auditors. */
  static Access reader(String parameter) {
    return new Owner(
        parameter,
        Sets.immutableEnumSet(CampaignRole.ADMIN, CampaignRole.REVIEWER, CampaignRole.AUDITOR));
  }

  /** Whether a rule checks exactly the streams that a path names. */
  static boolean covers(Access rule, List<String> streams) {
    return switch (rule) {
      case Open _, SignedIn _, Admin _ -> streams.isEmpty();
      case Campaign _ -> streams.contains("campaign");
      case Owner owner -> streams.equals(List.of(owner.parameter()));
    };
  }

  /** A rule in words. */
  static String describe(Access rule) {
    return switch (rule) {
      case Open _ -> "Open to anybody.";
      case SignedIn _ -> "For anybody who is signed in.";
      case Admin _ -> "For admins.";
      case Campaign(var roles) -> "For the campaign's roles %s.".formatted(roles);
      case Owner(_, var roles) when roles.isEmpty() -> "For the owner.";
      case Owner(_, var roles) -> "For the owner, or in a campaign for %s.".formatted(roles);
    };
  }
}
