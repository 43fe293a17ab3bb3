package dev.tessera.client.bot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tessera.client.GameMap;
import dev.tessera.client.Position;
import dev.tessera.client.Scenes;
import dev.tessera.protocol.play.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PathfinderTest {
    @Property(tries = 300, seed = "1")
    void aWayNeverTouchesAWall(@ForAll long seed) {
        var random = new Random(seed);
        String[] rows = new String[12];
        for (int row = 0; row < rows.length; row++) {
            var tiles = new StringBuilder();
            for (int column = 0; column < 12; column++) {
                // The top row and the right column stay open, so a way always exists.
                tiles.append(row > 0 && column < 11 && random.nextInt(4) == 0 ? '#' : '.');
            }
            rows[row] = tiles.toString();
        }
        var map = new GameMap(Scenes.of(rows).build());
        var from = new Position(random.nextDouble(0.3, 0.69), random.nextDouble(0.3, 0.69));
        var to = new Position(random.nextDouble(11.3, 11.69), random.nextDouble(11.3, 11.69));

        assertThat(way(map, from, to)).allMatch(map::fits);
    }

    @Test
    void aWayKeepsOutOfAPortalThatIsNotItsGoal() {
        var map = new GameMap(Scenes.of(".........", ".........", ".........", ".........", ".........")
                .addPortals(Scene.Portal.newBuilder().setX(4.5).setY(2.5).setRadius(1))
                .build());
        var portal = new Position(4.5, 2.5);
        var west = new Position(0.5, 2.5);

        assertThat(way(map, west, new Position(8.5, 2.5))).allMatch(point -> point.distanceTo(portal) > 1);
        assertThat(Pathfinder.find(map, west, portal)).contains(List.of(portal));
    }

    @Test
    void noWayLeadsThroughADiagonalGapOrIntoAWall() {
        var map = new GameMap(Scenes.of(".#", "#.").build());

        assertThat(Pathfinder.find(map, new Position(0.5, 0.5), new Position(1.5, 1.5)))
                .isEmpty();
        assertThat(Pathfinder.find(map, new Position(0.5, 0.5), new Position(1.5, 0.5)))
                .isEmpty();
    }

    /** Points two centimetres apart along the way. */
    private static List<Position> way(GameMap map, Position from, Position to) {
        List<Position> points = new ArrayList<>();
        Position at = from;
        for (Position corner : Pathfinder.find(map, from, to).orElseThrow()) {
            for (int i = 0; i * 0.02 < at.distanceTo(corner); i++) {
                points.add(at.offset(at.directionTo(corner), i * 0.02));
            }
            at = corner;
        }
        assertThat(at).isEqualTo(to);
        return points;
    }
}
