package dev.winnow.app.http;

import dev.winnow.store.people.Account;
import dev.winnow.store.people.CampaignRole;
import org.jspecify.annotations.Nullable;

/** Whom a route's rule let in: nobody on an open route, and a role only within a campaign. */
public record Caller(@Nullable Account account, @Nullable CampaignRole role) {}
