package dev.winnow.store.people;

/** What a person is in one campaign. An admin of the installation is an admin of every campaign. */
public enum CampaignRole {
  ADMIN,
  REVIEWER,
  ANNOTATOR,
  AUDITOR
}
