package dev.tessera.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tessera.protocol.snapshot.SeenEntity;
import dev.tessera.simulation.entity.Real;
import dev.tessera.testkit.internal.FakeConnection;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ViewsTest extends SandboxWorld {
    @Test
    void jitterAtTheEdgeOfAViewGivesOneEnterAndNoFlicker() {
        FakeConnection al = enter("Al", 5, 5);
        FakeConnection bo = enter("Bo", 15.25, 5);
        List<Long> entered = new ArrayList<>();
        List<Long> left = new ArrayList<>();

        for (int tick = 0; tick < 40; tick++) {
            bo.input(tick % 2 == 0 ? -1 : 1, 0);
            cluster.tick();
            entered.addAll(al.view().entered());
            left.addAll(al.view().left());
        }

        assertThat(entered).containsExactly(bo.character());
        assertThat(left).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCharacterThatIsBackUnderANewNameWithinOneTickIsSeenUnderIt(boolean acrossABorder) {
        FakeConnection al = enter("Al", 5, 5);
        FakeConnection bo = enter("Bo", 9, 5);
        if (acrossABorder) {
            world.withBorderAtX(7);
        }
        cluster.advance(500);
        List<List<String>> seen = new ArrayList<>();
        al.watch(view -> seen.add(view.others().stream().map(SeenEntity::name).toList()));

        bo.close(true);
        cluster.save();
        assertThat(bo.goodbye()).isEqualTo("left");
        cluster.store().rename(bo.character(), "Bob");
        bo.logIn();
        cluster.advance(500);

        assertThat(seen).allMatch(names -> names.size() == 1).endsWith(List.of("Bob"));
    }

    @Test
    void eachRecordGoesOnlyToItsAudience() {
        FakeConnection al = enter("Al", 5, 5);
        enter("Bo", 6, 5);
        world.spawn("wolf", 7, 5);
        ask(al, "tally", "{\"by\":7}");

        assertThat(cluster.rules().schema()).extracting("name").containsExactly("health", "count", "level");
        assertThat(al.view().self().image().records()).isEqualTo(Map.of(0, "[50]", 1, "[7]", 2, "[1]"));
        assertThat(al.view().others())
                .extracting(other -> other.image().records())
                .containsExactly(Map.of(0, "[50]"), Map.of(0, "[30]"));
    }

    @Test
    void everyViewOfAWanderingCrowdMatchesABruteForceOne() {
        Random random = new Random(7);
        List<FakeConnection> crowd = IntStream.range(0, 30)
                .mapToObj(i -> enter("P" + i, 8 + random.nextDouble(30), 3 + random.nextDouble(3)))
                .toList();

        for (int tick = 0; tick < 200; tick++) {
            for (int i = 0; i < crowd.size(); i++) {
                crowd.get(i).input((tick + 7 * i) / 20 % 2 == 0 ? 1 : -1, random.nextDouble(0.1));
            }
            cluster.tick();
            crowd.forEach(this::assertViewIsTrue);
        }
    }

    private void assertViewIsTrue(FakeConnection viewer) {
        Real self = cluster.real(viewer.character());
        Map<Long, SeenEntity> seen =
                viewer.view().others().stream().collect(Collectors.toMap(SeenEntity::id, it -> it));
        cluster.reals().filter(other -> other.id != self.id).forEach(other -> {
            double metres = Math.hypot(other.x - self.x, other.y - self.y);
            SeenEntity image = seen.remove(other.id);
            if (image == null) {
                assertThat(metres).isGreaterThan(10);
            } else {
                assertThat(metres).isLessThanOrEqualTo(12);
                assertThat(image.image().x()).isCloseTo(other.x, within(1.0 / 32));
                assertThat(image.image().y()).isCloseTo(other.y, within(1.0 / 32));
            }
        });
        assertThat(seen).isEmpty();
    }
}
