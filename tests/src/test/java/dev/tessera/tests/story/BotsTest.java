package dev.tessera.tests.story;

import static dev.tessera.tests.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.tessera.client.Account;
import dev.tessera.client.Outcome;
import dev.tessera.client.Player;
import dev.tessera.client.PlayerListener;
import dev.tessera.client.TesseraClient;
import dev.tessera.game.EntityId;
import dev.tessera.game.Point;
import dev.tessera.infra.bots.BotPlan;
import dev.tessera.infra.bots.BotRunner;
import dev.tessera.infra.machine.Installation;
import dev.tessera.tests.harness.TestCluster;
import dev.tessera.tests.harness.TestPlayer;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class BotsTest {
    private final URI url = TestCluster.shared().url();

    @TempDir
    private Path game;

    @TempDir
    private Path state;

    @Test
    void botsOfAGameWithoutAJarWanderAndComeBackWhenTheirSessionEnds() throws IOException {
        try (BotRunner runner = BotRunner.start(url, game, state, 1);
                var client = new TesseraClient(url)) {
            Player bot = awaitAll(runner, 1).get(0);
            Point start = bot.view().position();
            await().until(() -> bot.view().position().distanceTo(start) > 0.5);

            Account same = client.signInAsGuest(Files.readString(state.resolve("bot-1.key")));
            Player usurper = same.enter(same.characters().get(0));

            await().until(() -> usurper.endedBy().isPresent());
            assertThat(usurper.endedBy().orElseThrow().code()).isEqualTo("replaced");
            assertThat(awaitAll(runner, 1)).singleElement().isNotSameAs(bot).returns(bot.id(), Player::id);
        }
    }

    @Test
    void aRestartKeepsEachBotButThoseWhoseKeyIsDamagedOrUnknown() throws IOException {
        List<EntityId> before = run(5);
        Files.write(state.resolve("bot-1.key"), new byte[] {0, -1, '"', '\n'});
        Files.writeString(state.resolve("bot-2.key"), "");
        Path third = state.resolve("bot-3.key");
        Files.writeString(third, new StringBuilder(Files.readString(third)).reverse());

        assertThat(run(5)).filteredOn(before::contains).hasSize(2);
    }

    @Test
    void aJarThatIsNoneIsNamed() throws IOException {
        Path jar = Files.writeString(game.resolve("bots.jar"), "not a jar");

        assertThatIllegalArgumentException()
                .isThrownBy(() -> BotRunner.start(url, game, state, 1))
                .withMessageContaining(jar.toString());
    }

    @Test
    void aListenerCanAccountForAllTheGoldOfBusyBots() {
        Queue<Outcome> outcomes = new ConcurrentLinkedQueue<>();
        BotPlan plan = BotPlan.of(List.of(url), Installation.current().sampleGame(), state, 12)
                .withPace(1)
                .withEntriesPerSecond(50)
                .withListeners(bot -> new PlayerListener() {
                    @Override
                    public void onOutcome(Outcome outcome) {
                        outcomes.add(outcome);
                    }
                });
        try (BotRunner runner = BotRunner.start(plan)) {
            List<Player> bots = awaitAll(runner, 12);

            await().until(() -> confirmed(outcomes, "give").size() >= 5);

            // The bots play on, so the two sums meet only at a moment when no gold is on its way.
            await().untilAsserted(() -> {
                long held = bots.stream().map(Player::wallet).toList().stream()
                        .mapToLong(wallet -> TestPlayer.join(wallet).balance("gold"))
                        .sum();
                long found = confirmed(outcomes, "pickUp").stream()
                        .mapToLong(outcome -> outcome.result().path("gold").asLong())
                        .sum();
                long spent = confirmed(outcomes, "buy").stream()
                        .mapToLong(outcome -> 5 * outcome.args().path("count").asLong())
                        .sum();
                assertThat(held).isPositive().isEqualTo(found - spent);
            });
        }
    }

    private List<EntityId> run(int count) {
        try (BotRunner runner = BotRunner.start(url, game, state, count)) {
            return awaitAll(runner, count).stream().map(Player::id).toList();
        }
    }

    private static List<Outcome> confirmed(Queue<Outcome> outcomes, String name) {
        return outcomes.stream()
                .filter(outcome -> outcome.confirmed() && outcome.name().equals(name))
                .toList();
    }

    private static List<Player> awaitAll(BotRunner runner, int count) {
        return await().until(runner::players, players -> players.size() == count);
    }
}
