package dev.tessera.client;

import dev.tessera.protocol.play.Scene;
import dev.tessera.protocol.terrain.Terrain;
import dev.tessera.protocol.terrain.TileTerrain;
import java.util.List;

/** The static part of a map. Immutable, and shared by all of a client's players who are on it. */
public final class GameMap {
    /** Whoever steps within the radius is taken to the other map. */
    public record Portal(String toMap, Position position, double radiusMetres) {}

    private final Scene scene;
    private final Terrain terrain;
    private final List<Portal> portals;

    public GameMap(Scene scene) {
        this.scene = scene;
        terrain = new TileTerrain(scene);
        portals = scene.getPortalsList().stream()
                .map(portal ->
                        new Portal(portal.getToMap(), new Position(portal.getX(), portal.getY()), portal.getRadius()))
                .toList();
    }

    public String name() {
        return scene.getMap();
    }

    public int tickMillis() {
        return scene.getTickMillis();
    }

    public List<Portal> portals() {
        return portals;
    }

    /** Whether a body can stand here. */
    public boolean fits(Position position) {
        return terrain.fits(position.x(), position.y());
    }

    /** The map as the server sent it, with its size and the tiles to draw. */
    public Scene scene() {
        return scene;
    }

    Terrain terrain() {
        return terrain;
    }
}
