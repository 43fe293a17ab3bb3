package dev.tessera.tests.realms;

import static dev.tessera.tests.harness.Patience.await;
import static dev.tessera.tests.harness.Patience.patiently;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.infra.cluster.Replica;
import dev.tessera.infra.cluster.Service;
import dev.tessera.protocol.Ids;
import dev.tessera.tests.harness.GameMaster;
import dev.tessera.tests.harness.TestCluster;
import dev.tessera.tests.harness.TestPlayer;
import dev.tessera.world.merge.Step;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

/** On a cluster with two gateways and a game that has realm entities. */
@Tag("apart")
@Tag("slow")
class MergeTest {
    private static TestCluster servers;
    private static GameMaster gm;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        Path game = TwoRealms.gameIn(folder);
        servers = TestCluster.start(plan -> plan.game(game).replicas(Service.GATEWAY, 2));
        gm = GameMaster.of(servers.cluster());
    }

    @AfterAll
    static void stop() {
        servers.close();
    }

    @Test
    void theCapAndTheQueueHoldOverTwoGateways() {
        Rush.check(
                gm,
                gm.openRealm("Small"),
                servers.cluster().replicas(Service.GATEWAY).stream()
                        .map(Replica::httpUrl)
                        .toArray(URI[]::new));
    }

    /** The database refuses the first note of each step's end, so each is done twice, as after a crash at its last moment. */
    @Test
    void aMergeWhoseEveryStepIsRepeatedCarriesAllOverOnce() {
        try (TwoRealms two = new TwoRealms(servers.cluster(), gm.openRealm("Old West"), gm.openRealm("New East"))) {
            two.database.sql("""
                    create sequence public.step_ends;
                    create function public.refuse_first() returns trigger language plpgsql as $$
                    begin
                        if nextval('public.step_ends') % 2 = 1 then raise exception 'a crash'; end if;
                        return new;
                    end $$;
                    create trigger refuse_first before update of step on world.realm_merge
                    for each row execute function public.refuse_first()
                    """).update();
            String merge = "/realms/" + two.west + "/merge";
            gm.post(merge, Map.of("into", two.west, "reason", "a test")).isProblem(400, "bad_realm");
            gm.post(merge, Map.of("into", "999", "reason", "a test")).isProblem(404, "unknown_realm");
            gm.post(merge, Map.of("into", two.east)).isProblem(400, "missing_field");
            two.checkDryRun();

            two.startMerge();
            two.startMerge();
            gm.post("/realms/" + two.east + "/merge", Map.of("into", "1", "reason", "a test"))
                    .isProblem(409, "merge_under_way");
            two.checkClosed();
            two.checkMerged(2);

            assertThat(two.database
                            .sql("select last_value from public.step_ends")
                            .query(Integer.class)
                            .single())
                    .isEqualTo(2 * (Step.values().length - 1));
            gm.post("/realms/1/merge", Map.of("into", two.west, "reason", "a test"))
                    .isProblem(409, "realm_closed");
            two.database.sql("drop trigger refuse_first on world.realm_merge").update();
        }
    }

    @Test
    void aRealmEntityCanPayACharacterOfTheEndedRealmAsItMerges() {
        String realm = gm.openRealm("Bidders");
        try (TestPlayer bidder = TestPlayer.enter(servers.url(), realm)) {
            patiently().until(() -> bidder.gold() == 100);
            bidder.request("offer", Map.of("gold", 30));
            assertThat(gm.player(bidder.id()).at("/balances/gold").intValue()).isEqualTo(70);

            gm.post("/realms/" + realm + "/merge", Map.of("into", "1", "reason", "a test"))
                    .is(202);
            patiently().until(() -> gm.get("/realms/" + realm).text("state").equals("merged"));

            await().atMost(Duration.ofSeconds(20))
                    .until(() -> gm.player(bidder.id()).at("/balances/gold").intValue(), gold -> gold == 100);
        }
    }

    /** The characters are written straight into the database, as if they had long been offline. */
    @Test
    void aRealmOfManyPagesMergesTwiceOver() {
        int characters = 20_000;
        List<String> realms =
                Stream.of("Big", "Bigger", "Biggest").map(gm::openRealm).toList();
        JdbcClient database = TwoRealms.databaseOf(servers.cluster());
        for (String realm : realms) {
            // One name in twenty is in every realm.
            database.sql("""
                    with account as (insert into login.accounts default values returning id),
                    made as (
                        select n, (1000000::bigint + n) << 13 | :realm as id, 'p' || n || case when n % 20 = 0 then '' else 'r' || :realm end as name
                        from generate_series(1, :characters) n
                    ),
                    characters as (
                        insert into login.characters (id, account, realm, name, name_key) select made.id, account.id, :realm, name, name from made, account
                    ),
                    holders as (insert into world.holder (realm, id, version) select :realm, id, 1 from made),
                    holdings as (insert into world.holding select :realm, id, 'gold', n from made),
                    commits as (insert into world.ledger_commit select :realm, 0, n, 'old/' || id, null, 'old', now() - interval '1 day' from made)
                    insert into world.ledger_leg select :realm, 0, n, 0, id, 'gold', n from made
                    """)
                    .param("realm", Integer.valueOf(realm))
                    .param("characters", characters)
                    .update();
        }

        for (int i = 0; i < 2; i++) {
            String path = "/realms/" + realms.get(i);
            gm.post(path + "/merge", Map.of("into", realms.get(i + 1), "reason", "a test"))
                    .is(202);
            patiently().until(() -> gm.get(path).text("state").equals("merged"));
            JsonNode merge = gm.get(path).json().get("merge");
            System.out.printf(
                    "Merged %d characters in %s%n",
                    (i + 1) * characters,
                    Duration.between(
                            Instant.parse(merge.get("startedAt").stringValue()),
                            Instant.parse(merge.get("finishedAt").stringValue())));
            assertThat(merge.at("/report/totals/0/arrived").longValue())
                    .isEqualTo((i + 1L) * characters * (characters + 1) / 2);
        }

        int last = Integer.parseInt(realms.get(2));
        assertThat(database.sql(
                                "select count(*), count(*) filter (where free_rename) as renamed from login.characters where realm = ?")
                        .param(last)
                        .query()
                        .singleRow())
                .isEqualTo(Map.of("count", 3L * characters, "renamed", 2L * characters / 20));
        assertThat(gm.list("/ledger/check?realm=" + last)).isEmpty();
        long twiceMoved = Ids.character(Integer.parseInt(realms.get(0)), 1_000_020);
        assertThat(gm.player(twiceMoved).at("/balances/gold").intValue()).isEqualTo(20);
        assertThat(gm.list("/players/" + twiceMoved + "/ledger?limit=2"))
                .map(entry -> entry.at("/legs/0/amount").intValue())
                .containsExactly(20, -20, 20, -20, 20);
    }
}
