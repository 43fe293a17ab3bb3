package dev.tessera.client.bot;

import dev.tessera.client.GameMap;
import dev.tessera.client.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One A* search over the centres of a map's tiles, pulled straight afterwards. Not thread-safe. */
final class Pathfinder {
    /** A search that has looked at this many tiles gives up. */
    private static final int MAX_TILES = 40_000;

    /** Lines are checked this often, for a body that is larger by half as much: none can clip a corner unseen. */
    private static final double SAMPLE_METRES = 0.2;

    private static final double PORTAL_MARGIN_METRES = 0.5;

    private record Node(
            int column,
            int row,
            double metres,
            double estimate,
            @Nullable Node parent) {}

    private final GameMap map;
    private final double tile;
    private final Position from;
    private final Position to;
    private final List<GameMap.Portal> avoided;

    private Pathfinder(GameMap map, Position from, Position to) {
        this.map = map;
        this.from = from;
        this.to = to;
        tile = map.scene().getTileMetres();
        avoided = map.portals().stream()
                .filter(portal -> !touches(portal, from) && !touches(portal, to))
                .toList();
    }

    /** The corners of a way that ends at {@code to}, and keeps out of portals other than one at either end. */
    static Optional<List<Position>> find(GameMap map, Position from, Position to) {
        return map.fits(to) ? new Pathfinder(map, from, to).search() : Optional.empty();
    }

    private Optional<List<Position>> search() {
        if (clear(from, to)) {
            return Optional.of(List.of(to));
        }
        var frontier = new PriorityQueue<>(Comparator.comparingDouble(Node::estimate));
        Set<Long> done = new HashSet<>();
        frontier.add(new Node(index(from.x()), index(from.y()), 0, 0, null));
        while (!frontier.isEmpty() && done.size() < MAX_TILES) {
            Node node = frontier.remove();
            if (!done.add(key(node.column(), node.row()))) {
                continue;
            }
            if (node.column() == index(to.x()) && node.row() == index(to.y())) {
                return Optional.of(straighten(trace(node)));
            }
            for (int column = node.column() - 1; column <= node.column() + 1; column++) {
                for (int row = node.row() - 1; row <= node.row() + 1; row++) {
                    if (!done.contains(key(column, row)) && canStep(node, column, row)) {
                        Position there = centre(column, row);
                        double metres = node.metres() + there.distanceTo(centre(node.column(), node.row()));
                        frontier.add(new Node(column, row, metres, metres + there.distanceTo(to), node));
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** A diagonal step needs both tiles beside it. */
    private boolean canStep(Node node, int column, int row) {
        Position there = centre(column, row);
        boolean goal = column == index(to.x()) && row == index(to.y());
        return (goal || open(there)) && map.fits(centre(node.column(), row)) && map.fits(centre(column, node.row()));
    }

    private List<Position> trace(Node last) {
        List<Position> points = new ArrayList<>(List.of(to));
        for (Node node = last; node != null; node = node.parent()) {
            points.add(centre(node.column(), node.row()));
        }
        Collections.reverse(points);
        return points;
    }

    private List<Position> straighten(List<Position> points) {
        List<Position> corners = new ArrayList<>();
        Position at = from;
        for (int i = 0; i < points.size(); i++) {
            if (i == points.size() - 1 || !clear(at, points.get(i + 1))) {
                at = points.get(i);
                corners.add(at);
            }
        }
        return corners;
    }

    private boolean clear(Position start, Position end) {
        int samples = (int) Math.ceil(start.distanceTo(end) / SAMPLE_METRES);
        double spare = SAMPLE_METRES / 2;
        for (int i = 1; i <= samples; i++) {
            double x = start.x() + (end.x() - start.x()) * i / samples;
            double y = start.y() + (end.y() - start.y()) * i / samples;
            if (!open(new Position(x - spare, y - spare))
                    || !open(new Position(x + spare, y - spare))
                    || !open(new Position(x - spare, y + spare))
                    || !open(new Position(x + spare, y + spare))) {
                return false;
            }
        }
        return true;
    }

    private boolean open(Position position) {
        for (GameMap.Portal portal : avoided) {
            if (touches(portal, position)) {
                return false;
            }
        }
        return map.fits(position);
    }

    private static boolean touches(GameMap.Portal portal, Position position) {
        return portal.position().distanceTo(position) < portal.radiusMetres() + PORTAL_MARGIN_METRES;
    }

    private Position centre(int column, int row) {
        return new Position((column + 0.5) * tile, (row + 0.5) * tile);
    }

    private int index(double metres) {
        return (int) Math.floor(metres / tile);
    }

    private long key(int column, int row) {
        return (long) row * (map.scene().getColumns() + 2) + column;
    }
}
