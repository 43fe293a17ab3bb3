package dev.tessera.simulation.map;

import dev.tessera.game.Marker;
import dev.tessera.game.Point;
import dev.tessera.protocol.play.Scene;
import dev.tessera.protocol.terrain.Terrain;
import dev.tessera.protocol.terrain.TileTerrain;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A map as its YAML file has it; docs/games.md describes the format. */
public record MapFile(
        @Nullable Integer tickMillis,
        @Nullable Double viewRadius,
        @Nullable Integer viewCap,
        @Nullable Integer capacity,
        @Nullable Boolean instanced,
        @Nullable Double tileMetres,
        @Nullable Map<String, @Nullable Tile> legend,
        @Nullable String tiles,
        @Nullable List<@Nullable Mark> markers,
        @Nullable List<@Nullable Gate> portals) {
    private static final double BODY_RADIUS_METRES = 0.3;

    public record Tile(@Nullable String name, @Nullable Boolean walkable) {}

    public record Mark(
            @Nullable String name,
            @Nullable Double x,
            @Nullable Double y,
            @Nullable Double radius) {}

    public record Gate(
            @Nullable Double x,
            @Nullable Double y,
            @Nullable Double radius,
            @Nullable String toMap,
            @Nullable String toMarker) {}

    /** The map takes its name from the file's. */
    public static GameMap read(Path file) {
        MapFile content = YamlFile.read(file, MapFile.class);
        try {
            return content.toMap(file.getFileName().toString().replaceFirst("\\.[^.]*$", ""));
        } catch (IllegalArgumentException e) {
            throw new ContentException(file + ": " + e.getMessage(), e);
        }
    }

    /** @throws IllegalArgumentException with the first mistake */
    public GameMap toMap(String name) {
        check(
                name.matches("[\\p{L}\\p{N}_-]{1,64}"),
                "a map's name has 1 to 64 letters, digits, dashes and underscores.");
        Scene.Builder scene = Scene.newBuilder()
                .setMap(name)
                .setTickMillis((int) within("tickMillis", Objects.requireNonNullElse(tickMillis, 100), 10, 500))
                .setTileMetres(within("tileMetres", Objects.requireNonNullElse(tileMetres, 1.0), 0.1, 1000))
                .setBodyRadius(BODY_RADIUS_METRES);
        addTiles(scene);
        Terrain terrain = new TileTerrain(scene.build());

        List<Portal> gates = new ArrayList<>();
        for (Gate entry : portals == null ? List.<Gate>of() : portals) {
            String what = "portal " + (gates.size() + 1);
            Gate gate = required(entry, what);
            Portal portal = new Portal(
                    standing(terrain, what, gate.x(), gate.y()),
                    within("the radius of " + what, Objects.requireNonNullElse(gate.radius(), 1.0), 0.1, 1000),
                    required(gate.toMap(), "toMap of " + what),
                    required(gate.toMarker(), "toMarker of " + what));
            gates.add(portal);
            scene.addPortals(Scene.Portal.newBuilder()
                    .setToMap(portal.toMap())
                    .setX(portal.position().x())
                    .setY(portal.position().y())
                    .setRadius(portal.radiusMetres()));
        }
        double viewRadiusMetres = within("viewRadius", Objects.requireNonNullElse(viewRadius, 50.0), 1, 1000);
        return new GameMap(
                scene.build(),
                versionOf(scene.build()),
                terrain,
                viewRadiusMetres,
                (int) within("viewCap", Objects.requireNonNullElse(viewCap, 128), 100, 10_000),
                capacity == null ? 0 : (int) within("capacity", capacity, 1, 1_000_000),
                Boolean.TRUE.equals(instanced),
                readMarkers(terrain).stream()
                        .collect(Collectors.groupingBy(
                                Marker::name, LinkedHashMap::new, Collectors.toUnmodifiableList())),
                List.copyOf(gates));
    }

    /** A square with no walls, and one marker in its middle. */
    public static MapFile field(double sideMetres, String marker) {
        Mark middle = new Mark(marker, sideMetres / 2, sideMetres / 2, null);
        return new MapFile(
                null,
                null,
                null,
                null,
                null,
                sideMetres,
                Map.of(".", new Tile("ground", true)),
                ".",
                List.of(middle),
                null);
    }

    private static long versionOf(Scene scene) {
        return UUID.nameUUIDFromBytes(scene.toByteArray()).getLeastSignificantBits();
    }

    private List<Marker> readMarkers(Terrain terrain) {
        List<Marker> read = new ArrayList<>();
        var places = new HashSet<List<Object>>();
        for (Mark entry : markers == null ? List.<Mark>of() : markers) {
            String what = "marker " + (read.size() + 1);
            Mark mark = required(entry, what);
            Marker marker = new Marker(
                    required(mark.name(), "the name of " + what),
                    standing(terrain, what, mark.x(), mark.y()),
                    within("the radius of " + what, Objects.requireNonNullElse(mark.radius(), 0.0), 0, 100_000));
            check(places.add(List.of(marker.name(), marker.position())), what + " repeats an earlier one.");
            read.add(marker);
        }
        return List.copyOf(read);
    }

    private void addTiles(Scene.Builder scene) {
        Map<Integer, Integer> typeBySymbol = new HashMap<>();
        required(legend, "legend").forEach((symbol, entry) -> {
            String what = "the legend's \"" + symbol + "\"";
            check(
                    symbol.codePointCount(0, symbol.length()) == 1 && !symbol.isBlank(),
                    what + " is not one visible character.");
            Tile tile = required(entry, what);
            typeBySymbol.put(symbol.codePointAt(0), scene.getTileTypesCount());
            scene.addTileTypes(Scene.TileType.newBuilder()
                    .setName(required(tile.name(), "the name of " + what))
                    .setWalkable(required(tile.walkable(), "walkable of " + what)));
        });
        List<String> rows =
                required(tiles, "tiles").strip().lines().map(String::strip).toList();
        check(!rows.isEmpty(), "tiles is empty.");
        scene.setRows(rows.size())
                .setColumns(rows.get(0).codePointCount(0, rows.get(0).length()));
        for (int row = 0; row < rows.size(); row++) {
            int[] symbols = rows.get(row).codePoints().toArray();
            if (symbols.length != scene.getColumns()) {
                throw new IllegalArgumentException("row " + (row + 1) + " of tiles has " + symbols.length
                        + " tiles, but the first has " + scene.getColumns() + ".");
            }
            for (int symbol : symbols) {
                Integer type = typeBySymbol.get(symbol);
                if (type == null) {
                    throw new IllegalArgumentException("row " + (row + 1) + " of tiles has \""
                            + Character.toString(symbol) + "\", which the legend lacks.");
                }
                addTile(scene, type);
            }
        }
    }

    private static void addTile(Scene.Builder scene, int type) {
        int end = scene.getTileRunsCount();
        if (end > 0 && scene.getTileRuns(end - 1) == type) {
            scene.setTileRuns(end - 2, scene.getTileRuns(end - 2) + 1);
        } else {
            scene.addTileRuns(1).addTileRuns(type);
        }
    }

    private static Point standing(Terrain terrain, String what, @Nullable Double x, @Nullable Double y) {
        Point point = new Point(required(x, "x of " + what), required(y, "y of " + what));
        check(terrain.fits(point.x(), point.y()), what + " at " + x + ", " + y + " is not on walkable ground.");
        return point;
    }

    private static double within(String what, double value, double min, double max) {
        check(value >= min && value <= max, what + " is " + value + ", but must be from " + min + " to " + max + ".");
        return value;
    }

    private static <T> T required(@Nullable T value, String what) {
        if (value == null) {
            throw new IllegalArgumentException(what + " is missing.");
        }
        return value;
    }

    private static void check(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
