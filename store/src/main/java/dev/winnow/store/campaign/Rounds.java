package dev.winnow.store.campaign;

import dev.winnow.core.BadInputException;
import dev.winnow.core.Json;
import dev.winnow.core.campaign.Ranking;
import dev.winnow.store.Database;
import dev.winnow.store.chain.Times;
import dev.winnow.store.people.Memberships;
import dev.winnow.store.record.Appender;
import dev.winnow.store.record.Events;
import dev.winnow.store.record.Storable;
import dev.winnow.store.session.SessionStore;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A campaign's rounds of training, of which one runs at a time. Thread-safe. */
public record Rounds(Database database, UUID campaign) {
  /** The latest first. */
  public List<Round> list() {
    return database
        .jdbi()
        .withHandle(
            handle ->
                handle
                    .select(
                        "SELECT * FROM campaign_round WHERE campaign_id = ? ORDER BY number DESC",
                        campaign)
                    .map((row, _) -> map(row))
                    .list());
  }

  public Round get(int number) {
    return list().stream().filter(round -> round.number() == number).findFirst().orElseThrow();
  }

  public Optional<Round> running() {
    return list().stream().filter(round -> round.state() == Round.State.TRAINING).findFirst();
  }

  /** Starts a round, or finds the one that is running. */
  public Round begin(String user) {
    return new Events(database)
        .locked(
            campaign,
            stream ->
                running()
                    .orElseGet(
                        () -> {
                          Campaign now = new Campaigns(database).get(campaign);
                          int number = list().size() + 1;
                          stream
                              .handle()
                              .execute(
                                  "INSERT INTO campaign_round (campaign_id, number, labels, baseline) VALUES (?, ?, ?, ?)",
                                  campaign,
                                  number,
                                  new Statistics(stream.handle(), now).total().labels(),
                                  now.adapter());
                          return record(stream, user, number);
                        }));
  }

  /** The round that is running, after starting one if enough labels have come since the last. */
  public Optional<Round> beginIfDue(Campaign now) {
    Optional<Round> latest = list().stream().findFirst();
    Optional<Round> running = latest.filter(round -> round.state() == Round.State.TRAINING);
    if (running.isPresent() || now.rules().retrainEvery() == 0) {
      return running;
    }
    long labels =
        database.jdbi().withHandle(handle -> new Statistics(handle, now).total().labels());
    boolean due = labels - latest.map(Round::labels).orElse(0L) >= now.rules().retrainEvery();
    return due ? Optional.of(begin(SessionStore.WINNOW)) : Optional.empty();
  }

  /** Makes a training run the round's, and puts it under the campaign's roles. */
  public void trains(int number, UUID run) {
    database
        .jdbi()
        .useTransaction(
            handle -> {
              new Memberships(handle).addPart(campaign, run);
              handle.execute(
                  "UPDATE campaign_round SET training = ? WHERE campaign_id = ? AND number = ?",
                  run,
                  campaign,
                  number);
            });
  }

  /** Ends a round with its trial. A winner becomes the adapter of new sessions. */
  public void decide(int number, String candidate, Ranking trial) {
    Round.State state = trial.candidateWins() ? Round.State.PROMOTED : Round.State.NOT_BETTER;
    end(
        number,
        stream -> {
          stream
              .handle()
              .execute(
                  "UPDATE campaign_round SET state = ?, candidate = ?, trial = ?::json WHERE campaign_id = ? AND number = ?",
                  state,
                  candidate,
                  Json.write(trial),
                  campaign,
                  number);
          if (trial.candidateWins()) {
            use(stream, candidate);
          }
        });
  }

  public void fail(int number, String message) {
    end(
        number,
        stream ->
            stream
                .handle()
                .execute(
                    "UPDATE campaign_round SET state = 'FAILED', error = ? WHERE campaign_id = ? AND number = ?",
                    Storable.text(message),
                    campaign,
                    number));
  }

  /**
   * Gives new sessions the adapter from before a round, which must be the latest promotion that
   * stands. Safe to repeat.
   */
  public Round rollBack(String user, int number) {
    return new Events(database)
        .locked(
            campaign,
            stream -> {
              if (list().stream()
                  .anyMatch(
                      round ->
                          round.number() == number && round.state() == Round.State.ROLLED_BACK)) {
                return get(number);
              } else if (running().isPresent()) {
                throw new BadInputException(
                    "A round is being tested against the current adapter. Roll back when it has ended.");
              }
              Round promoted =
                  promoted()
                      .filter(round -> round.number() == number)
                      .orElseThrow(
                          () ->
                              new BadInputException(
                                  "Round %d did not give the current adapter, so it cannot be rolled back."
                                      .formatted(number)));
              stream
                  .handle()
                  .execute(
                      "UPDATE campaign_round SET state = 'ROLLED_BACK' WHERE campaign_id = ? AND number = ?",
                      campaign,
                      number);
              use(stream, promoted.baseline());
              return record(stream, user, number);
            });
  }

  /** The round that gave the current adapter. */
  public Optional<Round> promoted() {
    return list().stream().filter(round -> round.state() == Round.State.PROMOTED).findFirst();
  }

  private void end(int number, Consumer<Appender> change) {
    new Events(database)
        .locked(
            campaign,
            stream -> {
              if (get(number).state() != Round.State.TRAINING) {
                return get(number);
              }
              change.accept(stream);
              return record(stream, SessionStore.WINNOW, number);
            });
  }

  private void use(Appender stream, @Nullable String adapter) {
    stream.handle().execute("UPDATE campaign SET adapter = ? WHERE id = ?", adapter, campaign);
  }

  private Round record(Appender stream, String actor, int number) {
    Round round = get(number);
    stream.append(
        CampaignEvents.ROUND_CHANGED.by(
            actor,
            new CampaignEvents.RoundChanged(
                number, round.state(), round.candidate(), round.trial())));
    return round;
  }

  private static Round map(ResultSet row) throws SQLException {
    String trial = row.getString("trial");
    return new Round(
        row.getInt("number"),
        Round.State.valueOf(row.getString("state")),
        Times.read(row, "started_at"),
        row.getLong("labels"),
        row.getObject("training", UUID.class),
        row.getString("baseline"),
        row.getString("candidate"),
        trial == null ? null : Json.read(trial, Ranking.class),
        row.getString("error"));
  }
}
