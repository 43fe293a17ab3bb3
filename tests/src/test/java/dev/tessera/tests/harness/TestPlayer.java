package dev.tessera.tests.harness;

import dev.tessera.client.Account;
import dev.tessera.client.ClientOptions;
import dev.tessera.client.Entity;
import dev.tessera.client.GameCharacter;
import dev.tessera.client.GameEvent;
import dev.tessera.client.Player;
import dev.tessera.client.PlayerListener;
import dev.tessera.client.TesseraClient;
import dev.tessera.client.TesseraException;
import dev.tessera.client.bot.Walk;
import dev.tessera.game.EntityId;
import dev.tessera.game.Point;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.awaitility.core.ConditionFactory;
import tools.jackson.databind.JsonNode;

/** A new account's character in the world, with helpers that wait for what they name. For one test thread. */
public final class TestPlayer implements AutoCloseable {
    public static final String PASSWORD = "a test player's password";

    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final Queue<GameEvent> events = new ConcurrentLinkedQueue<>();
    private final TesseraClient client;
    private final Account account;
    private final GameCharacter character;
    private final Player player;

    private TestPlayer(TesseraClient client, Account account, GameCharacter character) {
        this.client = client;
        this.account = account;
        this.character = character;
        player = account.enter(character, new PlayerListener() {
            @Override
            public void onEvent(GameEvent event) {
                events.add(event);
            }
        });
    }

    /** Registers an account and a character under one new name, and enters. */
    public static TestPlayer enter(URI url) {
        return enter(List.of(url), ClientOptions.defaults());
    }

    /** A guest with a new character in this realm. */
    public static TestPlayer enter(URI url, String realm) {
        return enter(url, realm, uniqueName());
    }

    /** A guest with a character of this name. */
    public static TestPlayer enter(URI url, String realm, String name) {
        var client = new TesseraClient(url);
        Account account = client.guest();
        return new TestPlayer(client, account, account.createCharacter(name, realm));
    }

    public static TestPlayer enter(List<URI> gateways, ClientOptions options) {
        var client = new TesseraClient(gateways, options);
        String name = uniqueName();
        Account account = client.register(name, PASSWORD);
        return new TestPlayer(client, account, account.createCharacter(name));
    }

    /** A character that exists. Closing it closes the client. */
    public static TestPlayer enter(TesseraClient client, Account account, GameCharacter character) {
        return new TestPlayer(client, account, character);
    }

    /** Signs in again and enters with the same character, which replaces this session if it is still open. */
    public TestPlayer enterAgain(URI url) {
        var again = new TesseraClient(url);
        Account same = account.guestKey().map(again::signInAsGuest).orElseGet(() -> again.signIn(name(), PASSWORD));
        return new TestPlayer(again, same, character);
    }

    /** Valid for both an account and a character. */
    public static String uniqueName() {
        var name = new StringBuilder("T");
        ThreadLocalRandom.current().ints(11, 'a', 'z' + 1).forEach(name::appendCodePoint);
        return name.toString();
    }

    public Player player() {
        return player;
    }

    public Account account() {
        return account;
    }

    public GameCharacter character() {
        return character;
    }

    public EntityId id() {
        return character.id();
    }

    public String name() {
        return character.name();
    }

    public String map() {
        return player.view().map().name();
    }

    /** Where the server has the player. */
    public Point position() {
        return player.view().position();
    }

    /** The result; a refusal is thrown as the SDK's {@code RefusedException}. */
    public JsonNode request(String name, Object args) {
        return join(player.request(name, args));
    }

    public JsonNode request(String name) {
        return request(name, Map.of());
    }

    public long gold() {
        return join(player.wallet()).balance("gold");
    }

    public long count(String item) {
        return join(player.wallet()).count(item);
    }

    public void walkTo(double x, double y) {
        walkTo(new Point(x, y));
    }

    /** Walks around walls until the server has the player there, or on another map. */
    public void walkTo(Point goal) {
        String map = map();
        long reconnects = player.reconnects();
        Walk walk = Walk.to(player, goal).orElseThrow(() -> new AssertionError("No way leads to " + goal));
        everyTick("reaches " + goal, () -> !walk.step() && player.unacknowledgedSteps() == 0);
        if (map().equals(map) && position().distanceTo(goal) > 0.1) {
            awaitState(Player.State.PLAYING);
            if (player.reconnects() == reconnects) {
                throw new AssertionError(name() + " stopped at " + position() + " on the way to " + goal);
            }
            // Steps that were on their way are lost with a socket.
            walkTo(goal);
        }
    }

    /** Runs an action once per tick until it returns true. */
    public void everyTick(String what, Callable<Boolean> action) {
        waiting(what)
                .pollInterval(Duration.ofMillis(player.view().map().tickMillis()))
                .until(action);
    }

    public Entity awaitSeeing(EntityId id) {
        return waiting("sees " + id)
                .until(() -> player.view().find(id), Optional::isPresent)
                .orElseThrow();
    }

    public void awaitNotSeeing(EntityId id) {
        waiting("loses sight of " + id).until(() -> player.view().find(id).isEmpty());
    }

    public void awaitMap(String name) {
        waiting("is on " + name).until(this::map, name::equals);
    }

    public void awaitState(Player.State state) {
        waiting("is " + state).until(player::state, state::equals);
    }

    /** Takes the oldest event of this name that no earlier call took, and returns its data. */
    public JsonNode awaitEvent(String name) {
        return awaitEvent(name, data -> true);
    }

    public JsonNode awaitEvent(String name, Predicate<JsonNode> matching) {
        GameEvent found = waiting("gets the event " + name)
                .until(
                        () -> events.stream()
                                .filter(event -> event.name().equals(name) && matching.test(event.data()))
                                .findFirst(),
                        Optional::isPresent)
                .orElseThrow();
        events.remove(found);
        return found.data();
    }

    /** The events that have come and not been taken. */
    public List<GameEvent> events() {
        return List.copyOf(events);
    }

    /** Waits for one of the SDK's futures, and throws its failure unwrapped. */
    public static <T> T join(CompletableFuture<T> future) {
        try {
            return future.orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS).join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof TesseraException cause ? cause : e;
        }
    }

    @Override
    public void close() {
        client.close();
    }

    private ConditionFactory waiting(String what) {
        return Patience.await(name() + " " + what).pollInterval(Duration.ofMillis(20));
    }
}
