package dev.tessera.tests.realms;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.client.Account;
import dev.tessera.client.GameCharacter;
import dev.tessera.client.Player;
import dev.tessera.client.PlayerListener;
import dev.tessera.client.Realm;
import dev.tessera.client.TesseraClient;
import dev.tessera.tests.harness.GameMaster;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;

/** More players than a realm takes, all at once. */
final class Rush {

    private static final int CAPACITY = 3;
    private static final int RACERS = 10;

    private Rush() {}

    /** Fails unless the cap holds, and the others queue and get in in order. The realm must be empty. */
    static void check(GameMaster gm, String realm, URI... gateways) {
        gm.send("PATCH", "/realms/" + realm, Map.of("capacity", CAPACITY)).is(200);
        ExecutorService threads = Executors.newCachedThreadPool();
        try (TesseraClient client = new TesseraClient(gateways)) {
            Account account = client.guest();
            Map<GameCharacter, Integer> positions = new ConcurrentHashMap<>();
            Map<GameCharacter, Player> inside = new ConcurrentHashMap<>();
            List<GameCharacter> characters = IntStream.range(0, RACERS)
                    .mapToObj(i -> account.createCharacter("Racer" + i, realm))
                    .toList();
            characters.forEach(character -> threads.execute(() -> {
                inside.put(character, account.enter(character, new PlayerListener() {
                    @Override
                    public void onWaiting(String reason, int position) {
                        if (reason.equals("queue")) {
                            positions.put(character, position);
                        }
                    }
                }));
                positions.remove(character);
            }));

            await().until(() ->
                    inside.size() == CAPACITY && Set.copyOf(positions.values()).equals(Set.of(1, 2, 3, 4, 5, 6, 7)));
            // A character counts once a checkpoint has it, and the list hears of that within a second.
            await().untilAsserted(() -> assertThat(listed(account, realm))
                    .returns(RACERS - CAPACITY, Realm::queued)
                    .returns("full", Realm::load)
                    .returns(CAPACITY, Realm::players));

            GameCharacter first = positions.entrySet().stream()
                    .min(Map.Entry.comparingByValue())
                    .orElseThrow()
                    .getKey();
            inside.remove(inside.keySet().iterator().next()).close();
            await().until(() -> inside.size() == CAPACITY);
            assertThat(inside).containsKey(first);
            await().untilAsserted(() -> assertThat(
                            gm.get("/realms/" + realm).json().get("players").intValue())
                    .isEqualTo(CAPACITY));

            gm.send("PATCH", "/realms/" + realm, Map.of("capacity", 0)).isProblem(400, "bad_capacity");
            gm.send("PATCH", "/realms/" + realm, Map.of("capacity", RACERS)).is(200);
            await().until(() -> inside.size() == RACERS - 1);
        } finally {
            threads.shutdownNow();
        }
    }

    static Realm listed(Account account, String id) {
        return account.realms().stream()
                .filter(realm -> realm.id().equals(id))
                .findAny()
                .orElseThrow();
    }
}
