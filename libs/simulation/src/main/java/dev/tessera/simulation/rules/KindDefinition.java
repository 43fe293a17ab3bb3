package dev.tessera.simulation.rules;

import dev.tessera.game.Kind;
import dev.tessera.game.Self;
import dev.tessera.game.Social;
import dev.tessera.protocol.Amounts;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Collects what a game says of one kind, and refuses what cannot work. */
final class KindDefinition implements Kind {
    private static final double DEFAULT_METRES_PER_SECOND = 5;
    private static final double MAX_METRES_PER_SECOND = 1000;

    private final Definition game;
    private final String name;
    private final Map<Class<?>, StateValue> state = new LinkedHashMap<>();
    private final Map<String, Long> startingAssets = new LinkedHashMap<>();
    private final Set<String> markers = new LinkedHashSet<>();
    private final Map<String, Handler<?>> requests = new HashMap<>();
    private final Map<String, Handler<?>> messages = new HashMap<>();
    private final Map<String, Handler<?>> checks = new HashMap<>();
    private final Map<String, Handler<?>> commands = new HashMap<>();
    private final List<KindRules.Routine> periodic = new ArrayList<>();
    private final List<KindRules.Routine> onSpawn = new ArrayList<>();
    private double metresPerSecond = DEFAULT_METRES_PER_SECOND;
    private int relevance;

    KindDefinition(Definition game, String name) {
        this.game = game;
        this.name = name;
    }

    @Override
    public Kind has(Record... initialState) {
        for (Record value : initialState) {
            Definition.check(isPlayer() || !RecordNames.isSocial(value.getClass()), "Only players have social state.");
            state.put(value.getClass(), game.state(value));
        }
        return this;
    }

    @Override
    public Kind startsWith(String asset, long amount) {
        requirePlayer("startsWith");
        Definition.check(Amounts.isAsset(asset), Amounts.ASSET_RULE);
        Definition.check(amount >= 1 && amount <= Amounts.MAX, Amounts.AMOUNT_RULE);
        startingAssets.put(asset, amount);
        return this;
    }

    @Override
    public Kind spawnsAt(String marker) {
        markers.add(marker);
        Definition.check(!isPlayer() || markers.size() == 1, "Players can begin at only one name of marker.");
        return this;
    }

    @Override
    public Kind speed(double metresPerSecond) {
        Definition.check(
                metresPerSecond >= 0 && metresPerSecond <= MAX_METRES_PER_SECOND,
                "The speed of " + name + " must be from 0 to " + MAX_METRES_PER_SECOND + " m/s.");
        // Clients get it as a float, and must predict with the same value.
        this.metresPerSecond = (float) metresPerSecond;
        return this;
    }

    @Override
    public Kind relevance(int relevance) {
        Definition.check(
                relevance >= 0 && relevance <= KindRules.MAX_RELEVANCE,
                "The relevance of " + name + " must be from 0 to " + KindRules.MAX_RELEVANCE + ".");
        this.relevance = relevance;
        return this;
    }

    @Override
    public <R extends Record> Kind onRequest(Class<R> type, BiConsumer<Self, R> handler) {
        requirePlayer("onRequest");
        Definition.check(!RecordNames.isSocial(type), "Handle " + type.getSimpleName() + " with before or on.");
        return add(requests, new Handler<>(name + ".onRequest(" + type.getSimpleName() + ")", type, handler));
    }

    @Override
    public <M extends Record> Kind on(Class<M> type, BiConsumer<Self, M> handler) {
        game.message(type);
        return add(messages, new Handler<>(name + ".on(" + type.getSimpleName() + ")", type, handler));
    }

    @Override
    public <A extends Record & Social.Action> Kind before(Class<A> action, BiConsumer<Self, A> check) {
        requirePlayer("before");
        return add(checks, new Handler<>(name + ".before(" + action.getSimpleName() + ")", action, check));
    }

    @Override
    public <C extends Record> Kind onCommand(Class<C> type, BiConsumer<Self, C> handler) {
        return add(commands, new Handler<>(name + ".onCommand(" + type.getSimpleName() + ")", type, handler));
    }

    @Override
    public Kind every(Duration period, Consumer<Self> handler) {
        Definition.check(period.toMillis() > 0, "The period of " + name + ".every must be a millisecond or more.");
        periodic.add(new KindRules.Routine(name + ".every(" + period.toMillis() + " ms)", period.toMillis(), handler));
        return this;
    }

    @Override
    public Kind onSpawn(Consumer<Self> handler) {
        onSpawn.add(new KindRules.Routine(name + ".onSpawn", 0, handler));
        return this;
    }

    KindRules build() {
        return new KindRules(
                name,
                metresPerSecond,
                relevance,
                List.copyOf(state.values()),
                new LinkedHashMap<>(startingAssets),
                isPlayer() && markers.isEmpty() ? Set.of("start") : Set.copyOf(markers),
                Map.copyOf(requests),
                Map.copyOf(messages),
                Map.copyOf(checks),
                Map.copyOf(commands),
                List.copyOf(periodic),
                List.copyOf(onSpawn));
    }

    private Kind add(Map<String, Handler<?>> handlers, Handler<?> handler) {
        Definition.check(
                handlers.putIfAbsent(game.name(handler.type()), handler) == null,
                handler.label() + " is defined twice.");
        return this;
    }

    private boolean isPlayer() {
        return name.equals(KindRules.PLAYER);
    }

    private void requirePlayer(String method) {
        Definition.check(isPlayer(), method + " is for players only, not for " + name + ".");
    }
}
