package dev.tessera.simulation.handler;

import dev.tessera.game.Point;
import dev.tessera.protocol.space.Copies;
import dev.tessera.protocol.space.Lines;
import dev.tessera.protocol.state.Place;
import dev.tessera.simulation.context.CellContext;
import dev.tessera.simulation.entity.Journey;
import dev.tessera.simulation.entity.Real;

/** Checks where a handler wants to send its player. */
record Travel(CellContext cell, Real entity) {
    Travel {
        Turn.expect(entity.isPlayer(), "Only players can leave their space.");
    }

    Place toMarker(String map, String marker) {
        Place.Builder place = marked(map, marker);
        Turn.expect(
                !cell.atlas.map(map).instanced() || map.equals(cell.map.name()),
                "The map " + map + " has only instances: use enterInstance.");
        return place.build();
    }

    Place toInstance(String map, String marker, String name) {
        return marked(map, marker).setCopy(Copies.instance(name)).build();
    }

    Place back() {
        return entity.outside().orElseThrow(() -> new Refusal("not_in_instance", "This is not an instance."));
    }

    /** By numbers that are up to half a second old. The store has the last word. */
    Place toLine(int line, Point at) {
        Integer players = cell.lines.get(line);
        if (line != cell.lease.getCopy().getLine() || line == 0) {
            if (players == null) {
                throw new Refusal(Lines.NO_SUCH_LINE, "There is no line " + line + " here.");
            } else if (players >= cell.map.capacity()) {
                throw new Refusal(Lines.FULL, "Line " + line + " is full.");
            }
        }
        return Journey.place(cell.map.name(), at).setCopy(Copies.line(line)).build();
    }

    private Place.Builder marked(String map, String marker) {
        Turn.expect(cell.atlas.has(map, marker), "There is no marker " + marker + " on a map " + map + ".");
        return Journey.place(map, cell.placeAt(map, marker));
    }
}
