package dev.tessera.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.google.protobuf.ByteString;
import dev.tessera.protocol.play.Scene;
import dev.tessera.protocol.snapshot.SnapshotDecoder;
import dev.tessera.protocol.terrain.Terrain;
import dev.tessera.protocol.terrain.TileTerrain;
import java.io.IOException;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class CodecPropertiesTest {
    @Property(seed = "1", tries = 2000)
    void anyBytesGiveAViewOrACleanRefusal(@ForAll byte[] bytes) {
        Throwable thrown = catchThrowable(() -> new SnapshotDecoder().apply(ByteString.copyFrom(bytes)));

        assertThat(thrown == null || thrown instanceof IOException)
                .as("threw %s", thrown)
                .isTrue();
    }

    @Property(seed = "1", tries = 200)
    void noWalkEndsInAWallOrGoesFasterThanItsSpeed(@ForAll long seed) {
        Random random = new Random(seed);
        double tile = 0.25 + random.nextDouble(2);
        Scene.Builder scene = Scene.newBuilder()
                .setColumns(20)
                .setRows(20)
                .setTileMetres(tile)
                .setBodyRadius(0.3);
        scene.addTileTypesBuilder().setWalkable(true);
        scene.addTileTypesBuilder().setWalkable(false);
        for (int i = 0; i < 400; i++) {
            scene.addTileRuns(1).addTileRuns(i >= 80 && random.nextInt(5) == 0 ? 1 : 0);
        }
        Terrain terrain = new TileTerrain(scene.build());
        Terrain.Spot at = new Terrain.Spot(10 * tile, 2 * tile);

        for (int step = 0; step < 200; step++) {
            double speed = random.nextDouble(40);
            Terrain.Spot next = terrain.step(at.x(), at.y(), random.nextGaussian(), random.nextGaussian(), speed, 100);
            assertThat(terrain.fits(next.x(), next.y())).isTrue();
            assertThat(Math.hypot(next.x() - at.x(), next.y() - at.y())).isLessThanOrEqualTo(speed / 10 + 1e-9);
            at = next;
        }
    }
}
