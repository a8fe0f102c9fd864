package dev.winnow.core.campaign;

import dev.winnow.core.BadInputException;

/**
 * How a campaign shares out its work.
 *
 * @param target the accepted items at which no more documents are handed out; 0 for none
 * @param overlap the share of items that others label again
 * @param opinions how many others do
 * @param goldShare the gold items that a person gets for each of their labels
 * @param retrainEvery the labels between two rounds of training; 0 for on demand only
 * @param leaseMinutes how long somebody may be away before their work goes to others
 */
public record CampaignRules(
    long target,
    double overlap,
    int opinions,
    double goldShare,
    int retrainEvery,
    int leaseMinutes) {
  public static final CampaignRules DEFAULT = new CampaignRules(0, 0, 1, 0.05, 0, 15);

  public CampaignRules {
    require(target >= 0, "The target must be a number of items, or 0 for none");
    require(overlap >= 0 && overlap <= 1, "The overlap must be a share from 0 to 1, such as 0.1");
    require(opinions >= 1 && opinions <= 20, "The number of opinions must be from 1 to 20");
    require(goldShare >= 0 && goldShare <= 1, "The gold share must be from 0 to 1, such as 0.05");
    require(
        retrainEvery == 0 || retrainEvery >= 100,
        "Retrain every 100 labels or more, or give 0 for never");
    require(leaseMinutes >= 1, "A lease must last a minute or more");
  }

  private static void require(boolean holds, String message) {
    if (!holds) {
      throw new BadInputException(message + ".");
    }
  }
}
