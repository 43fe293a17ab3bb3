package dev.tessera.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.game.EntityId;
import dev.tessera.game.Point;
import dev.tessera.protocol.snapshot.SeenEntity;
import dev.tessera.protocol.space.Cut;
import dev.tessera.testkit.Sandbox.Health;
import dev.tessera.testkit.Sandbox.Watch;
import dev.tessera.testkit.internal.FakeConnection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** 200 players stand within sight of each other, in four layers. */
class CrowdsTest extends SandboxWorld {
    private static final int CAP = 128;

    private final List<FakeConnection> crowd = new ArrayList<>();
    private final FakeConnection al;

    CrowdsTest() {
        Stream.of(0.5, 0.25, 0.75).forEach(at -> cluster.cut(new Cut(Cut.Axis.LAYER, at, false)));
        for (int i = 0; i < 200; i++) {
            FakeConnection player =
                    cluster.connect(cluster.newCharacter("P" + i, Optional.of(new Point(15 + i * 0.045, 3))));
            player.logIn();
            crowd.add(player);
        }
        al = crowd.get(0);
        cluster.advance(1000);
    }

    @Test
    void layersShareTheCrowdAndEachViewHasTheNearestOfAllLayers() {
        assertThat(crowd.stream()
                        .collect(Collectors.groupingBy(it -> cluster.cellOf(it.character()), Collectors.counting()))
                        .values())
                .hasSize(4)
                .allMatch(players -> players >= 45);
        assertThat(seenBy(al))
                .containsExactlyInAnyOrderElementsOf(crowd.subList(1, CAP + 1).stream()
                        .map(FakeConnection::character)
                        .toList());
    }

    @Test
    void anyoneCanBeTargetedAndAFocusOrARelevantKindComesBeforeTheNearest() {
        FakeConnection furthest = crowd.get(199);
        EntityId wolf = world.spawn("wolf", 24.5, 3);
        EntityId dragon = world.spawn("dragon", 24.5, 3);
        ask(al, "stomp", "");
        assertThat(crowd.subList(1, 200))
                .allMatch(player -> state(player, Health.class).points() == 49);
        assertThat(seenBy(al)).doesNotContain(furthest.character());

        send(al, new Watch(id(furthest)));
        cluster.advance(600);
        assertThat(seenBy(al))
                .hasSize(CAP)
                .contains(furthest.character(), dragon.value())
                .doesNotContain(wolf.value());

        cluster.advance(2000);
        assertThat(seenBy(al)).hasSize(CAP).doesNotContain(furthest.character());
    }

    @Test
    void theFurtherHalfOfACrowdedViewIsUpdatedOnEveryThirdTick() {
        Map<Long, Set<Double>> places = new HashMap<>();
        al.watch(view -> view.others()
                .forEach(other -> places.computeIfAbsent(other.id(), unused -> new HashSet<>())
                        .add(other.image().y())));

        for (int tick = 0; tick < 12; tick++) {
            crowd.forEach(player -> player.input(0, 0.25));
            cluster.tick();
        }

        assertThat(places.get(crowd.get(10).character())).hasSize(12);
        assertThat(places.get(crowd.get(120).character())).hasSizeBetween(4, 5);
    }

    private static List<Long> seenBy(FakeConnection player) {
        return player.view().others().stream().map(SeenEntity::id).toList();
    }
}
