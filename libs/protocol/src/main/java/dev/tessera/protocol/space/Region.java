package dev.tessera.protocol.space;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one cell is to simulate: its path from the root of its space's tree of cuts. As text it is {@code *} for the whole
 * space, {@code -} for nothing, and otherwise such as {@code x<48.0!/layer>0.5}, where {@code !} marks a pin. Immutable.
 */
public final class Region {
    public record Side(Cut cut, boolean high) {
        @Override
        public String toString() {
            return cut.axis().name().toLowerCase(Locale.ROOT)
                    + (high ? ">" : "<")
                    + cut.at()
                    + (cut.pinned() ? "!" : "");
        }
    }

    public static final Region WHOLE = new Region(List.of(), false);

    /** That of a cell which hands all its entities to others, and is then removed. */
    public static final Region NOTHING = new Region(List.of(), true);

    private static final Pattern SIDE = Pattern.compile("(x|y|layer)([<>])([^!]+)(!?)");

    private final List<Side> path;
    private final boolean nothing;
    private final Area area;
    private final double minLayer;
    private final double maxLayer;

    private Region(List<Side> path, boolean nothing) {
        this.path = List.copyOf(path);
        this.nothing = nothing;
        area = nothing ? Area.EMPTY : new Area(min(Cut.Axis.X), min(Cut.Axis.Y), max(Cut.Axis.X), max(Cut.Axis.Y));
        minLayer = min(Cut.Axis.LAYER);
        maxLayer = max(Cut.Axis.LAYER);
    }

    static Region of(List<Side> path) {
        return new Region(path, false);
    }

    public static Region parse(String text) {
        return switch (text) {
            case "*" -> WHOLE;
            case "-" -> NOTHING;
            default ->
                of(Arrays.stream(text.split("/", -1)).map(Region::parseSide).toList());
        };
    }

    public List<Side> path() {
        return path;
    }

    public boolean isNothing() {
        return nothing;
    }

    /** Endless where no cut bounds it. */
    public Area area() {
        return area;
    }

    public double min(Cut.Axis axis) {
        return edges(axis, true).max().orElse(axis == Cut.Axis.LAYER ? 0 : Double.NEGATIVE_INFINITY);
    }

    public double max(Cut.Axis axis) {
        return edges(axis, false).min().orElse(axis == Cut.Axis.LAYER ? 1 : Double.POSITIVE_INFINITY);
    }

    /** Whether the entity is of this layer, and no further outside the area than the slack. */
    public boolean holds(long entity, double x, double y, double slackMetres) {
        double layer = layerOf(entity);
        return x >= area.minX() - slackMetres
                && x < area.maxX() + slackMetres
                && y >= area.minY() - slackMetres
                && y < area.maxY() + slackMetres
                && layer >= minLayer
                && layer < maxLayer;
    }

    public boolean isCutBy(Cut cut) {
        return !nothing && cut.at() > min(cut.axis()) && cut.at() < max(cut.axis());
    }

    /** The cut that halves its entities, wherever they are. */
    public Cut layerCut() {
        return new Cut(Cut.Axis.LAYER, (minLayer + maxLayer) / 2, false);
    }

    public Region side(Cut cut, boolean high) {
        if (!isCutBy(cut)) {
            throw new IllegalArgumentException(cut + " lies outside " + this);
        }
        return of(Stream.concat(path.stream(), Stream.of(new Side(cut, high))).toList());
    }

    /** The cut that parts two regions of one space. */
    public Optional<Cut> cutTowards(Region other) {
        return IntStream.range(0, Math.min(path.size(), other.path.size()))
                .filter(depth -> path.get(depth).high() != other.path.get(depth).high())
                .mapToObj(depth -> path.get(depth).cut())
                .findFirst();
    }

    private DoubleStream edges(Cut.Axis axis, boolean high) {
        return path.stream()
                .filter(side -> side.cut().axis() == axis && side.high() == high)
                .mapToDouble(side -> side.cut().at());
    }

    /** Ids that follow each other are spread evenly. Every version must compute the same. */
    private static double layerOf(long entity) {
        return (((entity >>> 13) * 0x9E3779B97F4A7C15L) >>> 11) * 0x1p-53;
    }

    private static Side parseSide(String text) {
        Matcher side = SIDE.matcher(text);
        if (!side.matches()) {
            throw new IllegalArgumentException("No side of a cut reads \"" + text + "\"");
        }
        Cut.Axis axis = Cut.Axis.valueOf(side.group(1).toUpperCase(Locale.ROOT));
        return new Side(
                new Cut(axis, Double.parseDouble(side.group(3)), !side.group(4).isEmpty()),
                side.group(2).equals(">"));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Region region && nothing == region.nothing && path.equals(region.path);
    }

    @Override
    public int hashCode() {
        return Objects.hash(path, nothing);
    }

    @Override
    public String toString() {
        if (path.isEmpty()) {
            return nothing ? "-" : "*";
        }
        return path.stream().map(Side::toString).collect(Collectors.joining("/"));
    }
}
