package dev.tessera.social.players;

import dev.tessera.social.Refusal;
import dev.tessera.social.SocialSettings;
import dev.tessera.social.Sql;
import dev.tessera.social.Sweep;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Whether a player may write to others now: mutes and rate limits. Call it under the player's lock. Thread-safe. */
@Component
public final class Voices implements PlayerWatcher, Chapter {
    /** So many may be sent at once, and then one in each interval. */
    public record Rate(String what, int burst, Duration interval) {}

    private record Mute(long mutedUntil, String muteReason) {}

    private static final int NUDGES_AT_ONCE = 20;
    private static final Instant FAR_OFF = Instant.parse("9000-01-01T00:00:00Z");

    private final Rate nudges;
    private final Sql sql;
    private final Notifier notifier;
    private final Clock clock;

    Voices(JdbcClient jdbc, Notifier notifier, Clock clock, SocialSettings settings) {
        this.nudges = new Rate("asking", NUDGES_AT_ONCE, settings.chatInterval());
        this.sql = new Sql(jdbc, Voices.class);
        this.notifier = notifier;
        this.clock = clock;
    }

    public void requireUnmuted(Player player) {
        running(player).ifPresent(mute -> {
            throw new Refusal("muted", sentence(mute));
        });
    }

    public void spend(Player player, Rate rate, int cost) {
        requireUnmuted(player);
        take(player, rate, cost);
    }

    /** For a request without text that makes others get an event. */
    public void nudge(Player player) {
        take(player, nudges, 1);
    }

    private void take(Player player, Rate rate, int cost) {
        int spent = player.in(sql.named("spend"))
                .param("what", rate.what())
                .param("cost", cost * rate.interval().toMillis())
                .param("most", rate.burst() * rate.interval().toMillis())
                .update();
        Refusal.require(spent == 1, "rate_limited", "That is too much " + rate.what() + " at once: wait a moment.");
    }

    /** @param untilMillis 0 to end it */
    public void mute(Player player, long untilMillis, String reason) {
        player.in(sql.named("mute"))
                .param("until", untilMillis)
                .param("reason", reason)
                .update();
        running(player)
                .ifPresentOrElse(
                        mute -> tell(player, mute),
                        () -> notifier.notice(player, "tessera.unmuted", Map.of(), "You are no longer muted."));
    }

    @Override
    public void presenceChanged(Player player, boolean online) {
        running(player).filter(mute -> online).ifPresent(mute -> tell(player, mute));
    }

    @Override
    public String title() {
        return "mute";
    }

    @Override
    public Object about(Player player) {
        Mute mute = running(player).orElse(new Mute(0, ""));
        return Map.of("until", mute.mutedUntil(), "reason", mute.muteReason());
    }

    @Sweep
    void forgetRested() {
        sql.named("sweep").update();
    }

    private Optional<Mute> running(Player player) {
        return player.in(sql.named("find"))
                .query(Mute.class)
                .optional()
                .filter(mute -> mute.mutedUntil() > clock.millis());
    }

    private void tell(Player player, Mute mute) {
        notifier.notice(
                player,
                "tessera.muted",
                Map.of("until", mute.mutedUntil(), "reason", mute.muteReason()),
                sentence(mute));
    }

    private static String sentence(Mute mute) {
        Instant until = Instant.ofEpochMilli(mute.mutedUntil()).truncatedTo(ChronoUnit.SECONDS);
        return "You are muted" + (until.isAfter(FAR_OFF) ? "" : " until " + until) + ": " + mute.muteReason();
    }
}
