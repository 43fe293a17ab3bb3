package dev.tessera.infra.chaos.crowd;

import dev.tessera.client.GameEvent;
import dev.tessera.client.Outcome;
import dev.tessera.client.Player;
import dev.tessera.client.PlayerListener;
import dev.tessera.client.RefusedException;
import dev.tessera.client.View;
import dev.tessera.client.Wallet;
import dev.tessera.infra.chaos.audit.Testimony;
import dev.tessera.protocol.state.Leg;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Records all that happens to one bot in one session. Thread-safe. */
public final class Witness implements PlayerListener {
    /** A confirmed commit, with the times at which it was asked for and answered. */
    public record Confirmation(String name, long askedNanos, long answeredNanos) {}

    /** The end of a connection, or of the whole session. */
    public record Drop(long atNanos, URI gateway, boolean sessionEnded, String cause) {}

    /** The time between two snapshots, and how far the second put the bot back. */
    public record Gap(long nanos, String map, OptionalLong rewindMillis) {}

    private final long character;
    private final List<Traffic> traffic;
    private final long beganMillis = System.currentTimeMillis();
    private final List<Testimony.Answer> answers = new ArrayList<>();
    private final List<Confirmation> confirmations = new ArrayList<>();
    private final List<Drop> drops = new ArrayList<>();
    private final Trail trail = new Trail();
    private @Nullable URI gateway;
    private @Nullable Map<String, Long> wallet;
    private Gap longestGap = new Gap(0, "", OptionalLong.empty());
    private String map = "";
    private String goodbye = "";
    private long seenNanos;
    private long highestAnswered;
    private int mapChanges;
    private boolean ended;

    Witness(long character, List<Traffic> traffic) {
        this.character = character;
        this.traffic = traffic;
    }

    @Override
    public synchronized void onConnected(URI reached) {
        gateway = reached;
        goodbye = "no goodbye";
    }

    @Override
    public synchronized void onGoodbye(String code, String detail) {
        goodbye = code;
    }

    @Override
    public synchronized void onState(Player.State state) {
        ended = state == Player.State.ENDED;
        if ((ended || state == Player.State.RESUMING) && gateway != null && hasPlayed()) {
            drops.add(new Drop(System.nanoTime(), gateway, ended, goodbye));
        }
    }

    @Override
    public synchronized void onSnapshot(View view) {
        long now = System.nanoTime();
        if (hasPlayed()) {
            if (!view.map().name().equals(map)) {
                mapChanges++;
                trail.clear();
            }
            if (now - seenNanos > longestGap.nanos()) {
                longestGap = new Gap(now - seenNanos, map, trail.millisBackTo(view.position()));
            }
        }
        map = view.map().name();
        seenNanos = now;
        trail.add(view.tick() * view.map().tickMillis(), view.position());
    }

    @Override
    public synchronized void onOutcome(Outcome outcome) {
        Testimony.Verdict verdict = outcome.confirmed()
                ? Testimony.Verdict.CONFIRMED
                : isFinal(outcome) ? Testimony.Verdict.REFUSED : Testimony.Verdict.UNKNOWN;
        List<Leg> legs = traffic.stream()
                .filter(feature -> outcome.confirmed() && feature.requests().contains(outcome.name()))
                .flatMap(feature -> feature.legs(character, outcome).stream())
                .toList();
        answers.add(new Testimony.Answer(outcome.id(), outcome.name(), verdict, legs));
        highestAnswered = Math.max(highestAnswered, outcome.id());
        if (!legs.isEmpty()) {
            long now = System.nanoTime();
            confirmations.add(
                    new Confirmation(outcome.name(), now - outcome.took().toNanos(), now));
        }
    }

    @Override
    public void onEvent(GameEvent event) {
        traffic.forEach(feature -> feature.heard(character, event));
    }

    /** A guild's fee may have been taken by a request that was interrupted, and then comes back by mail. */
    private static boolean isFinal(Outcome outcome) {
        return outcome.failure() instanceof RefusedException refusal
                && !refusal.code().equals("outcome_unknown")
                && !(outcome.name().equals("guild.create") && refusal.code().equals("unavailable"));
    }

    public long character() {
        return character;
    }

    public synchronized Optional<URI> gateway() {
        return Optional.ofNullable(gateway);
    }

    /** The longest gap that has ended since the last call. */
    public synchronized Gap takeLongestGap() {
        Gap taken = longestGap;
        longestGap = new Gap(0, map, OptionalLong.empty());
        return taken;
    }

    public synchronized boolean sawSnapshotAfter(long nanos) {
        return seenNanos - nanos > 0;
    }

    /** Whether a commit that it asked for after this time has been confirmed. */
    public synchronized boolean committedAfter(long nanos) {
        return !confirmations.isEmpty()
                && confirmations.get(confirmations.size() - 1).askedNanos() - nanos > 0;
    }

    public synchronized List<Confirmation> confirmations() {
        return List.copyOf(confirmations);
    }

    public synchronized List<Drop> drops() {
        return List.copyOf(drops);
    }

    public synchronized int mapChanges() {
        return mapChanges;
    }

    public synchronized Testimony testimony() {
        return new Testimony(character, beganMillis, List.copyOf(answers), wallet);
    }

    synchronized boolean hasPlayed() {
        return !map.isEmpty();
    }

    synchronized boolean isInWorld() {
        return hasPlayed() && !ended;
    }

    /** Requests are numbered without gaps, so this tells whether any before the last answered one is still open. */
    synchronized boolean hasAllAnswers() {
        return answers.size() == highestAnswered;
    }

    synchronized void counted(Wallet last) {
        wallet = new HashMap<>(last.balances());
        wallet.putAll(last.items());
    }
}
