package dev.tessera.simulation.interest;

import com.google.protobuf.ByteString;
import dev.tessera.simulation.context.CellContext;
import dev.tessera.simulation.entity.Body;
import dev.tessera.simulation.entity.Real;
import dev.tessera.simulation.rules.StateValue;
import java.util.List;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/** A whole view as a frame of the JSON subprotocol. */
final class JsonSnapshot {
    private static final JsonFactory JSON = new JsonFactory();

    private JsonSnapshot() {}

    static ByteString of(CellContext cell, Real viewer, List<Body> others) {
        ByteString.Output bytes = ByteString.newOutput();
        try (JsonGenerator out = JSON.createGenerator(ObjectWriteContext.empty(), bytes)) {
            out.writeStartObject()
                    .writeObjectPropertyStart("snapshot")
                    .writeNumberProperty("tick", cell.tick)
                    .writeNumberProperty(
                            "ackSeq", Integer.toUnsignedLong(viewer.player().getAckSeq()))
                    .writeStringProperty("map", cell.map.name())
                    .writeName("self");
            write(out, viewer, true);
            out.writeArrayPropertyStart("entities");
            others.forEach(other -> write(out, other, false));
            out.writeEndArray().writeEndObject().writeEndObject();
        }
        return bytes.toByteString();
    }

    private static void write(JsonGenerator out, Body entity, boolean toOwner) {
        out.writeStartObject()
                .writeStringProperty("id", Long.toString(entity.id))
                .writeStringProperty("kind", entity.kind.name())
                .writeStringProperty("name", entity.name)
                .writeNumberProperty("x", (float) entity.x)
                .writeNumberProperty("y", (float) entity.y)
                .writeNumberProperty("z", (float) entity.z)
                .writeNumberProperty("facing", (float) entity.facing)
                .writeNumberProperty("vx", (float) entity.vx)
                .writeNumberProperty("vy", (float) entity.vy)
                .writeStringProperty("action", entity.action)
                .writeNumberProperty("actionCount", entity.actionCount);
        if (toOwner) {
            out.writeNumberProperty("speed", (float) entity.kind.metresPerSecond());
        }
        out.writeObjectPropertyStart("records");
        for (StateValue value : entity.appearance.visibleState(toOwner)) {
            out.writeName(value.type().name()).writeRawValue(value.json());
        }
        out.writeEndObject().writeEndObject();
    }
}
