package dev.tessera.client;

import dev.tessera.protocol.play.Scene;

/** Draws maps of one-metre tiles, with {@code #} for wall. */
public final class Scenes {
    private Scenes() {}

    public static Scene.Builder of(String... rows) {
        Scene.Builder scene = Scene.newBuilder()
                .setMap("yard")
                .setTickMillis(100)
                .setColumns(rows[0].length())
                .setRows(rows.length)
                .setTileMetres(1)
                .setBodyRadius(0.3)
                .addTileTypes(Scene.TileType.newBuilder().setWalkable(true))
                .addTileTypes(Scene.TileType.newBuilder().setWalkable(false));
        String.join("", rows).chars().forEach(tile -> scene.addTileRuns(1).addTileRuns(tile == '#' ? 1 : 0));
        return scene;
    }
}
