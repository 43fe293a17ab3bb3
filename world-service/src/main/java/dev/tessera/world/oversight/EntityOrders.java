package dev.tessera.world.oversight;

import com.google.protobuf.ByteString;
import dev.tessera.node.http.Problem;
import dev.tessera.protocol.Replies;
import dev.tessera.protocol.oversight.Intervention;
import dev.tessera.protocol.play.Reply;
import dev.tessera.store.placement.CellEntry;
import dev.tessera.store.resident.Residents;
import dev.tessera.world.players.Charts;
import dev.tessera.world.players.Patience;
import java.util.Collections;
import java.util.Comparator;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Spawns, inspects, commands and removes entities, each in the cell that has it. Blocking; thread-safe. */
@Component
public final class EntityOrders {
    private static final Set<String> BAD_REQUESTS = Set.of("unknown_kind", "bad_record", "bad_arguments", "blocked");

    private final Charts charts;
    private final Residents residents;
    private final ZoneCalls zones;

    EntityOrders(Charts charts, Residents residents, ZoneCalls zones) {
        this.charts = charts;
        this.residents = residents;
        this.zones = zones;
    }

    /** Returns the id, once a checkpoint has the entity or a few seconds have passed. */
    public long spawn(int realm, String map, @Nullable String space, Intervention.Spawn spawn)
            throws InterruptedException {
        CellEntry cell = Collections.max(
                charts.space(realm, map, space),
                Comparator.comparing(it -> it.region().area().contains(spawn.getX(), spawn.getY())));
        long id = result(zones.order(realm, cell.id(), Intervention.newBuilder().setSpawn(spawn)))
                .path("id")
                .asLong();
        Patience.until(() -> residents.cellOf(realm, id) != 0);
        return id;
    }

    public JsonNode inspect(int realm, long id) throws InterruptedException {
        return order(realm, id, Intervention.newBuilder().setInspect(id));
    }

    /** Returns once a checkpoint has removed it, or a few seconds have passed. */
    public void remove(int realm, long id) throws InterruptedException {
        order(realm, id, Intervention.newBuilder().setRemove(id));
        Patience.until(() -> residents.cellOf(realm, id) == 0);
    }

    public JsonNode command(int realm, long id, String name, JsonNode arguments) throws InterruptedException {
        return order(
                realm,
                id,
                Intervention.newBuilder()
                        .setCommand(Intervention.Command.newBuilder()
                                .setEntity(id)
                                .setName(name)
                                .setArgs(ByteString.copyFromUtf8(arguments.toString()))));
    }

    /** An entity that is crossing a border is in neither cell for a moment, so a second try follows. */
    private JsonNode order(int realm, long id, Intervention.Builder order) throws InterruptedException {
        Reply reply = attempt(realm, id, order);
        if (reply.getError().getCode().equals("unknown_entity") && residents.cellOf(realm, id) != 0) {
            Thread.sleep(300);
            reply = attempt(realm, id, order);
        }
        return result(reply);
    }

    private Reply attempt(int realm, long id, Intervention.Builder order) {
        long cell = residents.cellOf(realm, id);
        return cell == 0
                ? Replies.refusal(0, "unknown_entity", "Entity " + id + " is not in the world.")
                : zones.order(realm, cell, order);
    }

    private static JsonNode result(Reply reply) {
        if (!reply.hasError()) {
            return JsonMapper.shared().readTree(reply.getResult().toByteArray());
        }
        String code = reply.getError().getCode();
        HttpStatus status = code.equals("unknown_entity") || code.equals("unknown_command")
                ? HttpStatus.NOT_FOUND
                : BAD_REQUESTS.contains(code) ? HttpStatus.BAD_REQUEST : HttpStatus.CONFLICT;
        throw new Problem(
                reply.getError().getRetryable() ? HttpStatus.SERVICE_UNAVAILABLE : status,
                code,
                reply.getError().getDetail());
    }
}
