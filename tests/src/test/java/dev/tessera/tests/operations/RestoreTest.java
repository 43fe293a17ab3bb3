package dev.tessera.tests.operations;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.infra.cluster.Service;
import dev.tessera.infra.machine.Installation;
import dev.tessera.infra.stores.Stores;
import dev.tessera.store.outbox.Outbox;
import dev.tessera.tests.harness.GameMaster;
import dev.tessera.tests.harness.Launcher;
import dev.tessera.tests.harness.TestCluster;
import dev.tessera.tests.harness.TestPlayer;
import dev.tessera.tests.harness.TestStores;
import dev.tessera.tests.harness.Tools;
import dev.tessera.tests.login.Answer;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows the manual's backup and restore, with the commands that it prints. */
@Tag("apart")
@Tag("slow")
class RestoreTest {
    @TempDir
    private Path folder;

    @Test
    void aDumpOfALiveClusterBringsBackAccountsGoodsFriendsAndMailOnEmptyStores() throws IOException {
        Tools.require("pg_dump");
        TestPlayer al;
        TestPlayer bo;
        TestPlayer latecomer;
        String letter;
        Map<String, String> before = TestStores.shared().environment();
        try (TestCluster lost = start(before)) {
            GameMaster gm = GameMaster.of(lost.cluster());
            al = TestPlayer.enter(lost.url());
            bo = TestPlayer.enter(lost.url());
            pay(gm, al, "before", 100);
            al.request("friends.request", Map.of("name", bo.name()));
            bo.request("friends.accept", Map.of("name", al.name()));
            al.request("mail.send", Map.of("name", bo.name(), "subject", "Yours", "currencies", Map.of("gold", 30)));
            letter = bo.awaitEvent("mail.received").get("id").stringValue();
            Outbox outbox = lost.cluster().bean("world", Outbox.class);
            await().until(() -> outbox.size(1) == 0);

            runFromManual("pg_dump", before);

            pay(gm, al, "after", 5);
            latecomer = TestPlayer.enter(lost.url());
            Stream.of(al, bo, latecomer).forEach(TestPlayer::close);
        }

        Map<String, String> after = TestStores.shared().environment();
        runFromManual("pg_restore", after);
        try (TestCluster restored = start(after);
                TestPlayer alAgain = al.enterAgain(restored.url());
                TestPlayer boAgain = bo.enterAgain(restored.url());
                TestPlayer newcomer = TestPlayer.enter(restored.url())) {
            assertThat(alAgain.gold()).isEqualTo(70);
            assertThat(alAgain.count("potion")).isEqualTo(3);
            assertThat(alAgain.request("friends.list").at("/friends/0/name").stringValue())
                    .isEqualTo(bo.name());
            boAgain.request("mail.claim", Map.of("id", letter));
            boAgain.everyTick("has the letter's gold", () -> boAgain.gold() == 30);
            assertThat(newcomer.id().value()).isGreaterThan(latecomer.id().value());

            GameMaster gm = GameMaster.of(restored.cluster());
            order(gm, alAgain, "before", 100);
            pay(gm, alAgain, "after", 5);
            assertThat(gm.player(al.id()).at("/balances/gold").longValue()).isEqualTo(75);
        }
    }

    /** On that database, with a Redis and topics of its own. */
    private static TestCluster start(Map<String, String> stores) {
        Map<String, String> settings = new HashMap<>(stores);
        settings.remove(Stores.REDIS_URL);
        settings.put("TESSERA_EVENTS_PREFIX", UUID.randomUUID().toString());
        settings.put("TESSERA_EVENTS_PARTITIONS", "1");
        return TestCluster.start(plan -> plan.replicas(Service.ZONE, 1).settings(settings));
    }

    private static void pay(GameMaster gm, TestPlayer buyer, String order, long gold) {
        long had = buyer.gold();
        order(gm, buyer, order, gold);
        buyer.everyTick("is paid", () -> buyer.gold() > had);
    }

    private static void order(GameMaster gm, TestPlayer buyer, String order, long gold) {
        Answer answer = gm.post(
                "/orders", Map.of("id", order, "character", buyer.id().toString(), "currencies", Map.of("gold", gold)));
        assertThat(answer.status()).as(answer.response().body()).isBetween(200, 202);
    }

    private void runFromManual(String program, Map<String, String> stores) throws IOException {
        String script = Pattern.compile("```sh\\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Installation.current().root().resolve("docs/operations.md")))
                .results()
                .map(block -> block.group(1))
                .filter(block -> block.strip().startsWith(program))
                .findFirst()
                .orElseThrow();
        URI database = URI.create(stores.get(Stores.POSTGRES_URL).substring("jdbc:".length()));
        Map<String, String> variables = Map.of(
                "PGHOST", database.getHost(),
                "PGPORT", String.valueOf(database.getPort()),
                "PGDATABASE", database.getPath().substring(1),
                "PGUSER", stores.get(Stores.POSTGRES_USER),
                "PGPASSWORD", stores.get(Stores.POSTGRES_PASSWORD));
        try (Launcher shell =
                Launcher.run(variables, List.of("/bin/sh", "-ec", "cd \"$0\"\n" + script, folder.toString()))) {
            assertThat(shell.awaitExit()).as(shell::errors).isZero();
        }
    }
}
