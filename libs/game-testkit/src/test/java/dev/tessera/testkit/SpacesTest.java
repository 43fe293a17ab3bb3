package dev.tessera.testkit;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tessera.game.EntityId;
import dev.tessera.game.Game;
import dev.tessera.game.Point;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpacesTest {
    record Delve(String name) {}

    record Surface() {}

    record Switch(int line) {}

    record Dig() {}

    private static final String ROOM = "legend: {'.': {name: floor, walkable: true}}\ntileMetres: 20\ntiles: '.'\n";
    private static final Game GAME = rules -> {
        rules.kind("guard").spawnsAt("post");
        rules.kind("hole");
        rules.player()
                .onRequest(Delve.class, (me, delve) -> me.enterInstance("vault", "post", delve.name()))
                .onRequest(Surface.class, (me, surface) -> me.leaveInstance())
                .onRequest(Switch.class, (me, to) -> me.switchLine(to.line()))
                .onRequest(Dig.class, (me, dig) -> me.spawn("hole", me.position()));
    };

    private TestWorld world;

    @BeforeEach
    void writeMaps(@TempDir Path content) throws IOException {
        Path maps = Files.createDirectories(content.resolve("maps"));
        Files.writeString(maps.resolve("town.yml"), ROOM + "capacity: 2\nmarkers: [{name: start, x: 5, y: 5}]");
        Files.writeString(
                maps.resolve("vault.yml"), ROOM + "capacity: 2\ninstanced: true\nmarkers: [{name: post, x: 9, y: 9}]");
        world = TestWorld.of(GAME, content);
    }

    @Test
    void pastItsCapacityAMapOpensLinesAndPlayersSwitchToOnesWithRoom() {
        TestPlayer al = world.join("Al");
        TestPlayer bo = world.join("Bo", 7, 7);
        TestPlayer cy = world.join("Cy");
        world.advance(ofSeconds(1));
        assertThat(List.of(al.line(), bo.line(), cy.line())).containsExactly(1, 1, 2);
        assertThat(cy.sees(al.id())).isFalse();
        assertThatThrownBy(() -> cy.request(new Switch(1))).hasMessageStartingWith("full");
        assertThatThrownBy(() -> cy.request(new Switch(3))).hasMessageStartingWith("no_such_line");

        bo.request(new Switch(2));
        world.advance(ofSeconds(1));

        assertThat(bo.position()).isEqualTo(new Point(7, 7));
        assertThat(List.of(cy.sees(bo.id()), al.sees(bo.id()))).containsExactly(true, false);
    }

    @Test
    void anInstanceIsForThoseWhoNameItHasItsOwnEntitiesAndIsRecovered() {
        TestPlayer al = world.join("Al", 3, 4);
        TestPlayer bo = world.join("Bo");
        assertThat(world.entities("guard")).isEmpty();
        assertThatThrownBy(() -> al.request(new Surface())).hasMessageStartingWith("not_in_instance");
        al.request(new Delve("ours"));
        bo.request(new Delve("theirs"));
        al.request(new Dig());

        world.advance(ofSeconds(1)).crashBeforeCheckpoint(al.id());
        assertThat(world.entities("guard")).hasSize(2);
        EntityId hole = world.entities("hole").get(0).id();
        assertThat(List.of(al.sees(hole), bo.sees(hole), al.sees(bo.id()))).containsExactly(true, false, false);

        bo.request(new Delve("ours"));
        world.advance(ofSeconds(1));
        assertThat(al.sees(bo.id())).isTrue();
        al.request(new Surface());
        world.advance(ofSeconds(1));
        assertThat(al.map()).isEqualTo("town");
        assertThat(al.position()).isEqualTo(new Point(3, 4));
    }

    @Test
    void aFullInstanceTurnsAPlayerAwayWhoStaysWhereItWas() {
        List<TestPlayer> three = Stream.of("Al", "Bo", "Cy").map(world::join).toList();

        three.forEach(player -> player.request(new Delve("ours")));
        world.advance(ofSeconds(1));

        assertThat(three).map(TestPlayer::map).containsExactly("vault", "vault", "town");
    }

    @Test
    void switchingLinesNeitherCallsOffAnotherMoveNorLeavesAnInstance() {
        TestPlayer al = world.join("Al");
        world.advance(ofSeconds(1)).cluster.host().losesTransfers = true;
        al.request(new Delve("jail"));

        assertThatThrownBy(() -> al.request(new Switch(1))).hasMessageStartingWith("travelling");
        world.cluster.host().losesTransfers = false;
        world.advance(ofSeconds(2));
        assertThat(al.map()).isEqualTo("vault");
        assertThatThrownBy(() -> al.request(new Switch(1))).hasMessageStartingWith("no_such_line");
    }
}
