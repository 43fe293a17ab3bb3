package dev.tessera.simulation.map;

import dev.tessera.game.Marker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A game's maps, checked against each other. Immutable. */
public final class Atlas {
    private final Map<String, GameMap> maps = new TreeMap<>();
    private final String startMarker;
    private final String startMap;

    /** @param startMarker the name of the markers at which new characters appear; exactly one map has it */
    public Atlas(Collection<GameMap> all, String startMarker) {
        this.startMarker = startMarker;
        for (GameMap map : all) {
            if (maps.put(map.name(), map) != null) {
                throw new ContentException("Two files hold the map " + map.name() + ".");
            }
        }
        List<String> starts =
                maps.keySet().stream().filter(map -> has(map, startMarker)).toList();
        if (starts.size() != 1) {
            throw new ContentException("Exactly one map needs a marker named " + startMarker
                    + ", where new characters appear; those that have one: " + starts + ".");
        }
        startMap = starts.get(0);
        if (map(startMap).instanced()) {
            throw new ContentException("New characters appear on " + startMap + ", so it cannot be instanced.");
        }
        all.forEach(this::checkPortals);
    }

    /** Reads each YAML file in the {@code maps} folder of a game's content. */
    public static Atlas read(Path content, String startMarker) {
        Path folder = content.resolve("maps");
        try (Stream<Path> files = Files.list(folder)) {
            return new Atlas(
                    files.filter(file -> file.getFileName().toString().matches("(?i)[^.~].*\\.ya?ml"))
                            .sorted()
                            .map(MapFile::read)
                            .toList(),
                    startMarker);
        } catch (IOException e) {
            throw new ContentException("The game's maps belong in " + folder + ", which cannot be listed.", e);
        }
    }

    public Set<String> names() {
        return maps.keySet();
    }

    public GameMap map(String name) {
        GameMap map = maps.get(name);
        if (map == null) {
            throw new IllegalArgumentException("The game has no map named " + name + ".");
        }
        return map;
    }

    public boolean has(String map, String marker) {
        return maps.containsKey(map) && !map(map).markers(marker).isEmpty();
    }

    public String startMap() {
        return startMap;
    }

    /** Where a player appears who has no other place on the map: its start, or else where a portal leads. */
    public Marker entrance(GameMap map) {
        Stream<String> arrivals = maps.values().stream()
                .flatMap(other -> other.portals().stream())
                .filter(portal -> portal.toMap().equals(map.name()))
                .map(Portal::toMarker);
        return Stream.concat(Stream.of(startMarker), arrivals)
                .flatMap(name -> map.markers(name).stream())
                .findFirst()
                .orElseGet(() -> map.markers().get(0));
    }

    private void checkPortals(GameMap map) {
        if (map.markers().isEmpty()) {
            throw new ContentException("The map " + map.name() + " needs a marker at which players can arrive.");
        }
        for (Portal portal : map.portals()) {
            String leads =
                    "A portal on " + map.name() + " leads to the marker " + portal.toMarker() + " on " + portal.toMap();
            if (!has(portal.toMap(), portal.toMarker())) {
                throw new ContentException(leads + ", which does not exist.");
            }
            GameMap to = map(portal.toMap());
            if (to.instanced() && !to.name().equals(map.name())) {
                throw new ContentException(
                        leads + ", which is instanced: only the game's rules can send players there.");
            }
            for (Marker arrival : to.markers(portal.toMarker())) {
                if (to.portalAt(arrival.position().x(), arrival.position().y()).isPresent()) {
                    throw new ContentException(leads + ", which lies inside another portal.");
                }
            }
        }
    }
}
